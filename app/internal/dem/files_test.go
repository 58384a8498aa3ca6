package dem_test

import (
	"archive/zip"
	"bytes"
	"reflect"
	"strings"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/dem/demotest"
	"fuser2/app/internal/maptest"
	"fuser2/physics"
	"fuser2/physics/bsp"
)

// zipOfSizes claims a size for each file, and holds none of its bytes.
func zipOfSizes(sizes map[string]uint64) []byte {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for name, size := range sizes {
		_, _ = w.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: size})
	}
	_ = w.Close()
	return archive.Bytes()
}

func TestAMapIsPassedOnUnlessItIsTooLargeOrOneOfSeveral(t *testing.T) {
	file := maptest.Build()
	if got, err := dem.OpenFiles(bytes.NewReader(file), int64(len(file)), nil); err != nil || !bytes.Equal(got.Map, file) {
		t.Error(err)
	}
	if _, err := dem.OpenFiles(bytes.NewReader(file), bsp.MaxBytes+1, nil); err == nil || err.Error() != bsp.ErrTooLarge.Error() {
		t.Error(err)
	}
	for want, sizes := range map[string]map[string]uint64{
		"limit of 64 MiB": {"a.bsp": bsp.MaxBytes + 1}, "2 maps and no demo": {"a.bsp": 0, "b.bsp": 0},
		"no .dem file and no .bsp": {"a.txt": 0}, "zip is damaged": {"a.bsp": 10},
	} {
		file := zipOfSizes(sizes)
		if _, err := dem.OpenFiles(bytes.NewReader(file), int64(len(file)), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWhatAMapNeedsIsReadAndPackedButLeftOutOfALink(t *testing.T) {
	r := dem.Example()
	r.Checksum, r.Records[9].Pitch, r.Records[9].Up = 1<<31+5, 60_000, -250
	if got := demotest.MustOpen(t, demotest.Write(r, demotest.Options{})); got.Checksum != r.Checksum || got.Records[9] != r.Records[9] {
		t.Errorf("got %+v", got.Records[9])
	}
	if !bytes.Equal(r.WithoutMapInputs().Pack(), dem.Example().Pack()) {
		t.Error("a link would hold more than before")
	}
	r.StepSize, r.Records[3].Recoil, r.Records[4].OnLadder, r.Records[4].Met = 24, [2]int16{-300, 40}, true, physics.Teleport
	got, err := dem.Unpack(r.Pack())
	if err != nil || !reflect.DeepEqual(got, r) {
		t.Error("it comes back changed: ", err)
	}
}
