package cli

import (
	"encoding/csv"
	"flag"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the tables in testdata/")

// golden has a command for each kind of table, chosen so that no two of its columns are alike.
var golden = map[string]string{
	"hops":          "run hops=3&pattern=s2tn&speed=310&air=best&rise=-240&b.pattern=ns&b.rise=0",
	"budget":        "run -table budget hops=3&pattern=n3s2&speed=310&air=best&tail=200&b.fps=250",
	"reach":         "run -table reach hops=2&air=best&speed=270&b.pattern=s&edit=b&reach.gap=245",
	"solve":         "solve hops=4&air=best&b.pattern=n2n1t2s&edit=b",
	"solve-no-air":  "solve -goal distance hops=2",
	"sweep":         "run -table sweep hops=3&b.pattern=s&sweep=average_speed&sweep.x=fog&sweep.xmax=4",
	"heat-map":      "run -table sweep b.pattern=s&edit=b&sweep=final_speed&sweep.x=fog&sweep.xmax=3&sweep.y=hops&sweep.ymax=3",
	"walls":         "replay -table budget ../../physics/testdata/boxes/walls.csv",
	"edges":         "replay -table budget ../../physics/testdata/boxes/high-jump.csv",
	"replayed-hops": "replay -table hops ../../physics/testdata/boxes/bhop-row.csv",
}

// Each file holds a command's text, and then its CSV.
func TestTablesMatchTheGoldenOnes(t *testing.T) {
	for name, line := range golden {
		args := strings.Fields(line)
		_, sheet, _ := invoke("", append(args, "-format=csv")...)
		if _, err := csv.NewReader(strings.NewReader(sheet)).ReadAll(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		got, file := "$ fuser2 "+line+"\n\n"+output(t, "", args...)+"\n"+sheet, "testdata/"+name+".txt"
		if *update {
			if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(file); err != nil || got != string(want) {
			t.Errorf("%s: %v\ngot\n%s\nwant\n%s\nIf the change is meant, run \"make golden\".", file, err, got, want)
		}
	}
}
