package cli

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fuser2/app/internal/dem/demotest"
	"fuser2/app/internal/maptest"
)

func zipped(t *testing.T, files map[string][]byte) string {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for name, data := range files {
		entry, _ := w.Create(name)
		_, _ = entry.Write(data)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.String()
}

func saved(t *testing.T, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestMapsAreTakenOrRefusedWithTheirCause(t *testing.T) {
	testbed, swim := maptest.Path("testbed.bsp"), maptest.Path("swim.csv")
	ours, other, swimText := maptest.File(t, testbed), maptest.Build(), string(maptest.File(t, swim))
	demo := demotest.Write(maptest.Record(maptest.Testbed(t), maptest.Reference(t, "course-slips.csv")), demotest.Options{})
	withTwoMaps := zipped(t, map[string][]byte{"a.dem": demo, "b.bsp": other, `maps\TestBed.BSP`: ours})
	for _, test := range []struct {
		input  string
		args   []string
		status int
		want   string
	}{
		{"", []string{"replay", swim}, 0, "ducked,water,ladder\n"},
		{"", []string{"replay", "-table", "budget", maptest.Path("course-clean.csv")}, 0, "Collisions"},
		{swimText, []string{"replay", "-"}, 1, `the map "testbed.bsp", which is not beside it`},
		{swimText, []string{"replay", "-map", testbed, "-"}, 0, ",3,0\n"},
		{"", []string{"replay", "-map", saved(t, "b.bsp", other), swim}, 0, "# map: b.bsp"},
		{strings.Replace(swimText, "z=40", "z=-300", 1), []string{"replay", "-map", testbed, "-"}, 0, "starts inside a solid"},
		{"", []string{"replay", "-map", saved(t, "b.bsp", ours[:999]), swim}, 1, "b.bsp: this map is cut off"},
		{string(demo), []string{"demo", "-"}, 0, "Add the file testbed.bsp. It is in the game's folder, under cstrike/maps"},
		{string(demo), []string{"demo", "-map", testbed, "-json", "-"}, 0, `"block": 180`},
		{string(demo), []string{"demo", "-map", testbed, "-"}, 0, "Ladders"},
		{string(demo), []string{"demo", "-map", saved(t, "b.bsp", other), "-"}, 1, "Open testbed.bsp"},
		{string(demo), []string{"demo", "-map", saved(t, "testbed.bsp", other), "-"}, 0, "another version of testbed.bsp"},
		{"", []string{"demo", testbed}, 1, "this is a map, not a demo"},
		{withTwoMaps, []string{"demo", "-json", "-"}, 0, `"explained": 1,`},
		{zipped(t, map[string][]byte{"a.dem": demo, "b.bsp": other}), []string{"demo", "-"}, 0, "Warning: The map b.bsp is not the one"},
	} {
		if status, out, errs := invoke(test.input, test.args...); status != test.status || !strings.Contains(out+errs, test.want) {
			t.Errorf("%q: status %d, and no %q in %.900s", test.args, status, test.want, errs+out)
		}
	}
}
