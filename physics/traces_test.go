package physics_test

import (
	"bytes"
	"encoding/csv"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"fuser2/physics/internal/bsptest"
	"fuser2/physics/trace"
)

type tolerances struct {
	velocity, origin float64
	sameStamina      func(got, want float64) bool
}

func TestReferenceTraces(t *testing.T) {
	for _, folder := range []string{"testdata/traces", "testdata/boxes"} {
		replayAll(t, folder, tolerances{0.002, 0.01, func(got, want float64) bool { return math.Abs(got-want) <= 0.001 }})
	}
}

func TestReferenceTracesOnAMap(t *testing.T) {
	replayAll(t, "testdata/maps", tolerances{0.005, 0.01, func(got, want float64) bool { return math.Abs(got-want) <= 0.001 }})
}

// The recordings are other people's demos, so they are kept outside the repository.
func TestRecordings(t *testing.T) {
	folder := os.Getenv("RECORDINGS")
	if folder == "" {
		t.Skip("left out: RECORDINGS does not name the folder of real demos")
	}
	replayAll(t, folder, tolerances{0.15, 0.03, func(got, want float64) bool { return math.Floor(got) == want }})
}

func replayAll(t *testing.T, folder string, allowed tolerances) {
	files, _ := filepath.Glob(filepath.Join(folder, "*.csv"))
	if len(files) == 0 {
		t.Fatalf("no traces in %s", folder)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			recorded, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			commands, err := trace.Read(bytes.NewReader(recorded))
			if err != nil {
				t.Fatal(err)
			}
			if commands.Map != "" {
				commands.World = bsptest.Open(t, filepath.Join(folder, commands.Map)).World()
			}
			var replayed bytes.Buffer
			if err := commands.Write(&replayed); err != nil {
				t.Fatal(err)
			}
			compareFrames(t, frames(t, replayed.Bytes()), frames(t, recorded), allowed)
		})
	}
}

func frames(t *testing.T, text []byte) (rows []map[string]float64) {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comment = '#'
	records, err := reader.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, record := range records[1:] {
		row := map[string]float64{}
		for i, name := range records[0] {
			row[name], err = strconv.ParseFloat(record[i], 64)
			if err != nil {
				t.Fatal(err)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func compareFrames(t *testing.T, got, want []map[string]float64, allowed tolerances) {
	if len(got) != len(want) {
		t.Fatalf("%d frames, want %d", len(got), len(want))
	}
	limits := map[string]float64{
		"x": allowed.origin, "y": allowed.origin, "z": allowed.origin,
		"vx": allowed.velocity, "vy": allowed.velocity, "vz": allowed.velocity,
		"yaw": 1e-4, "pitch": 1e-4,
	}
	for i := range want {
		for name, value := range want[i] {
			ok := math.Abs(got[i][name]-value) <= limits[name]
			if name == "stamina" {
				ok = allowed.sameStamina(got[i][name], value)
			}
			if !ok {
				t.Fatalf("frame %d: %s = %v, want %v", i+1, name, got[i][name], value)
			}
		}
	}
}
