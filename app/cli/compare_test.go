package cli

import (
	"bytes"
	"encoding/json"
	"math"
	"strings"
	"testing"

	"fuser2/app/internal/dem/demotest"
	"fuser2/app/internal/maptest"
)

const cleanRun, slippingRun = "../../physics/testdata/maps/course-clean.csv", "../../physics/testdata/maps/course-slips.csv"

func init() {
	golden["compare"] = "compare " + cleanRun + " " + slippingRun
	golden["compare-reversed"] = "compare " + slippingRun + " " + cleanRun
}

func TestCompareGivesOneAnswerForEveryKindOfFile(t *testing.T) {
	testbed, slips := maptest.Path("testbed.bsp"), maptest.File(t, slippingRun)
	demo := demotest.Write(maptest.Record(maptest.Testbed(t), maptest.Reference(t, "course-slips.csv")), demotest.Options{})
	both := zipped(t, map[string][]byte{"slips.dem": demo, "testbed.bsp": maptest.File(t, testbed)})
	for name, c := range map[string]struct {
		input []byte
		args  []string
	}{
		"a trace":              {nil, []string{slippingRun}},
		"a trace with no map":  {nil, []string{saved(t, "slips.csv", slips)}},
		"a trace from a pipe":  {slips, []string{"-", "-map", testbed}},
		"a demo":               {nil, []string{saved(t, "slips.dem", demo)}},
		"a demo from a pipe":   {demo, []string{"-map", testbed, "-"}},
		"a zip with a map too": {nil, []string{saved(t, "slips.zip", []byte(both))}},
	} {
		text := output(t, string(c.input), append([]string{"compare", "-json", cleanRun}, c.args...)...)
		var got struct {
			Behind   float64 `json:"behind_s"`
			Sections []struct {
				From, To [3]float64
				Lost     float64 `json:"lost_s"`
				Cause    string
			}
		}
		if err := json.Unmarshal([]byte(text), &got); err != nil {
			t.Fatal(err)
		}
		sum, fall := 0.0, 0.0
		for _, s := range got.Sections {
			sum += s.Lost
			if s.Cause == "fall" && s.From[0] < 540 && s.To[0] > 640 {
				fall = s.Lost
			}
		}
		if got.Behind != 5.13 || math.Abs(sum-5.13) > 1e-9 || math.Abs(fall-4.55) > 0.02 || strings.Contains(text, demotest.Chat) {
			t.Errorf("%s: %s", name, text)
		}
	}
}

func TestCompareNamesWhatIsWrong(t *testing.T) {
	elsewhere := saved(t, "other.csv", bytes.Replace(maptest.File(t, cleanRun), []byte("testbed"), []byte("kz_other"), 1))
	commands := saved(t, "bare.csv", []byte("# settings:\n# map: kz_a\n# start: z=36\nmsec,jump,duck,forward,side,yaw\n10,0,0,0,0,0"))
	for _, c := range []struct {
		status int
		want   string
		args   []string
	}{
		{2, "takes A and B, not 1", []string{cleanRun}},
		{2, "only one of A and B", []string{"-", "-"}},
		{1, "different maps, testbed and kz_other", []string{cleanRun, elsewhere}},
		{1, "different maps, testbed and kz_other", []string{"-map", maptest.Path("testbed.bsp"), cleanRun, elsewhere}},
		{1, "no route in common", []string{cleanRun, maptest.Path("surf.csv")}},
		{1, `bare.csv: the trace is on the map "kz_a"`, []string{commands, cleanRun}},
		{1, "this is a map, not a trace", []string{cleanRun, maptest.Path("testbed.bsp")}},
		{1, "this file is empty", []string{cleanRun, saved(t, "empty.dem", nil)}},
	} {
		status, out, errs := invoke("", append([]string{"compare"}, c.args...)...)
		if status != c.status || !strings.Contains(errs, c.want) {
			t.Errorf("%q: status %d: %s%s", c.args, status, out, errs)
		}
	}
}

func TestAComparedFilesNameStaysText(t *testing.T) {
	file := saved(t, "<b>[x](y)\x1b.csv", maptest.File(t, slippingRun))
	for _, format := range []string{"markdown", "mediawiki"} {
		out := output(t, "", "compare", "-format", format, cleanRun, file)
		if strings.Contains(out, "is <b>") || strings.Contains(out, "\x1b") || !strings.Contains(out, "(y") {
			t.Errorf("%s", out)
		}
	}
}
