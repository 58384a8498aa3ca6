// Package maptest gives tests and benchmarks their maps, and recordings that are played on them.
package maptest

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/run"
	"fuser2/physics/trace"
)

// Path is that of testbed.bsp, or of a reference trace on it.
func Path(name string) string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "..", "..", "..", "physics", "testdata", "maps", name)
}

// RealPath is that of a file in the folder that MAPS names, and skips the test if it names none.
func RealPath(t testing.TB, name string) string {
	t.Helper()
	if os.Getenv("MAPS") == "" {
		t.Skip("left out: MAPS does not name the folder of real maps")
	}
	return filepath.Join(os.Getenv("MAPS"), name)
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// File fails the test if it cannot be read.
func File(t testing.TB, path string) []byte { return must(os.ReadFile(path))(t) }

// Parse fails the test if a map is refused.
func Parse(t testing.TB, file []byte) *bsp.Map { return must(bsp.Parse(file))(t) }

// Testbed is our own map.
func Testbed(t testing.TB) *bsp.Map { return Parse(t, File(t, Path("testbed.bsp"))) }

// Reference reads one of the traces on the testbed.
func Reference(t testing.TB, name string) trace.Trace {
	return must(trace.Read(bytes.NewReader(File(t, Path(name)))))(t)
}

// Record plays a trace on a map, and keeps of each frame what a server would. The demo names the map "testbed".
func Record(m *bsp.Map, t trace.Trace) *dem.Recording {
	r := &dem.Recording{Map: "testbed", Checksum: m.Checksum, Settings: t.Settings, FPS: 100, Complete: true, First: 2}
	r.Settings.MaxSpeed = 0
	p := physics.Player{Settings: t.Settings, State: t.Start, World: m.World()}
	keep := func(record dem.Record) {
		record.MaxSpeed = uint16(10 * t.Settings.MaxSpeed)
		r.Records = append(r.Records, record.Reaching(&p.State))
	}
	keep(dem.Record{})
	for _, row := range t.Rows {
		const halfStep = 180.0 / 65536 // degrees; makes the cut to the network's angles a rounding
		cmd := row.Command
		record := dem.Record{
			Msec: cmd.Msec, Keys: keysOf(cmd), Forward: int16(cmd.Forward), Side: int16(cmd.Side),
			Yaw: dem.YawOf(cmd.Yaw + halfStep), Pitch: dem.YawOf(row.Pitch + halfStep),
		}
		p.StepWith(record.Command(), physics.Controls{Pitch: row.Pitch})
		keep(record)
	}
	return r
}

func keysOf(cmd physics.Command) (keys run.Keys) {
	for key, down := range map[run.Keys]bool{
		run.KeyJump: cmd.Jump, run.KeyDuck: cmd.Duck,
		run.KeyForward: cmd.Forward > 0, run.KeyBack: cmd.Forward < 0, run.KeyRight: cmd.Side > 0, run.KeyLeft: cmd.Side < 0,
	} {
		if down {
			keys |= key
		}
	}
	return keys
}
