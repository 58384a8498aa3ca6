package bsp_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/internal/bsptest"
	"fuser2/physics/words"
)

func testbed(t testing.TB) []byte { return bsptest.File(t, "../testdata/maps/testbed.bsp") }

// poked returns the testbed with a value written into a lump.
func poked(t *testing.T, lump, at int, value any) []byte {
	file := testbed(t)
	if _, err := binary.Encode(bsptest.Lump(file, lump)[at:], binary.LittleEndian, value); err != nil {
		t.Fatal(err)
	}
	return file
}

// chain returns clip nodes that each lead to the next, on one side or on both.
func chain(count int, doubled bool) (lump []byte) {
	for i := range int16(count) {
		children := [2]int16{i + 1, -1}
		if int(i) == count-1 {
			children[0] = -2
		} else if doubled {
			children[1] = i + 1
		}
		lump, _ = binary.Append(append(lump, 0, 0, 0, 0), binary.LittleEndian, children)
	}
	return lump
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	file := testbed(t)
	entities := func(text string) []byte { return bsptest.WithLump(file, 0, []byte(text)) }
	for _, test := range []struct {
		want string
		file []byte
	}{
		{"is empty", nil}, {"is a Quake map", append([]byte{29, 0, 0, 0}, file[4:]...)}, {"Source-engine", []byte("VBSP\x14\x00\x00\x00")},
		{"is a demo", []byte("HLDEMO\x00\x00")}, {"editor's file", bsptest.File(t, "../testdata/maps/testbed.map")},
		{"not a GoldSrc map", []byte("hello")}, {"cut off", file[:60]}, {"cut off. It has 30,000 bytes", file[:30_000]},
		{"limit of 64 MiB", make([]byte, bsp.MaxBytes+1)},
		{"part 0 has an impossible", slices.Concat(file[:4], []byte{255, 255, 255, 255}, file[8:])},
		{"part 1 has an impossible", bsptest.WithLump(file, 1, make([]byte, 21))},
		{"clip node 0 points", poked(t, 9, 0, int32(1<<20))}, {"clip node 0 points", poked(t, 9, 4, int16(32000))},
		{"node 0 points", poked(t, 5, 4, int16(-32000))}, {"points", poked(t, 1, 12, float32(math.NaN()))},
		{"contains a loop", poked(t, 9, 4, int16(0))}, {"contains a loop", poked(t, 5, 4, int16(0))},
		{"2,097,152 nodes", bsptest.WithLump(file, 9, chain(64, true))}, {"2,048 levels", bsptest.WithLump(file, 9, chain(3000, false))},
		{"model 0", bsptest.WithLump(file, 14, nil)}, {"model 0", poked(t, 14, 40, int32(1<<20))},
		{"model 0", poked(t, 14, 60, int32(1<<20))},
		{"face 0", poked(t, 7, 4, int32(-5))}, {"face 0", poked(t, 7, 10, int16(9999))}, {"face", poked(t, 2, 4, int32(1<<28))},
		{"entity 1 points", entities(`{"classname" "worldspawn"} {"model" "*99"}`)},
		{"text of entity 1", entities(`{"classname" "worldspawn"} {"a" "b`)},
		{"32,768 entities", entities(strings.Repeat("{}", 40_000))},
	} {
		if _, err := bsp.Parse(test.file); err == nil || !strings.Contains(words.Sentence(err), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestAnEndlessStreamIsRefused(t *testing.T) {
	if _, err := bsp.Read(endless{}); !errors.Is(err, bsp.ErrTooLarge) {
		t.Error(err)
	}
}

func TestEntitiesKeepTheirKeysAndGetTheirPlaces(t *testing.T) {
	file := testbed(t)
	text := "{\"classname\" \"a\" \"message\" \"} {\xff\"}\r\n// note\n{\"model\" \"*7\" \"origin\" \"0 0 50\"}{\"model\" \"*7\"}\x00junk"
	got := bsptest.Parse(t, bsptest.WithLump(file, 0, []byte(text))).Entities
	if len(got) != 3 || got[0].Class() != "a" || got[0].Keys["message"] != "} {\xff" || got[1].Max.Z != got[2].Max.Z+50 {
		t.Errorf("got %+v", got)
	}
	m := bsptest.Parse(t, file)
	i := slices.IndexFunc(m.Entities, func(e bsp.Entity) bool { return e.Keys["target"] == "counter_off" })
	if button := m.Entities[i]; button.Class() != "func_button" || button.Min.X < 2560 || button.Max.X <= button.Min.X {
		t.Errorf("got %+v", button)
	}
}

func TestBlueShiftsOrderOfLumpsIsReadToo(t *testing.T) {
	file := testbed(t)
	swapped := slices.Concat(file[:4], file[12:20], file[4:12], file[20:])
	if got, want := bsptest.Parse(t, swapped), bsptest.Parse(t, file); got.Checksum != want.Checksum || len(got.Entities) < 2 {
		t.Errorf("got %d entities", len(got.Entities))
	}
}

func TestFloorsAreTheDrawnFacesThatCanBeStoodOn(t *testing.T) {
	file := testbed(t)
	m := bsptest.Parse(t, file)
	onDoor := func(f bsp.Floor) bool {
		return f.Low == 0 && f.Corners[0].X > 300 && f.Corners[0].X < 600 && f.Corners[0].Y < 100
	}
	if !slices.ContainsFunc(m.Floors, onDoor) || !slices.ContainsFunc(m.Floors, func(f bsp.Floor) bool { return f.Low < f.High }) {
		t.Error("a door's top or the slopes are missing")
	}
	for i, f := range m.Floors {
		var middle physics.Vector
		for _, c := range f.Corners {
			n := float32(len(f.Corners))
			middle = physics.Vector{X: middle.X + c.X/n, Y: middle.Y + c.Y/n, Z: middle.Z + c.Z/n}
		}
		above, below := middle, middle
		above.Z, below.Z = middle.Z+1, middle.Z-1
		if h := m.Sweep(bsp.Point, above, below); !h.OnGround() && !h.Inside || i > 0 && f.High < m.Floors[i-1].High {
			t.Errorf("%+v is out of order, or has %+v", f, h)
		}
	}
	tools := bsptest.Parse(t, bytes.ReplaceAll(file, []byte("BLOCK\x00"), []byte("Clip\x00\x00")))
	if slices.ContainsFunc(tools.Floors, onDoor) {
		t.Error("a face with a tool's texture is a floor")
	}
}

func TestWanderersOnRealMapsStayInTheOpenAndAllocateNothing(t *testing.T) {
	for _, name := range realMaps {
		m := bsptest.Open(t, bsptest.RealPath(t, name))
		for i, p := range bsptest.Starts(m) {
			commands := bsptest.Wander(uint64(i), 2000)
			allocations := testing.AllocsPerRun(3, func() { // the count is the whole process's, so one run may get the runtime's own
				for _, cmd := range commands {
					p.Step(cmd)
				}
			})
			if h := m.Sweep(bsp.Ducked, p.State.Origin, p.State.Origin); h.Inside || allocations > 0 || p.State.Origin.Z < -1000 {
				t.Errorf("%s, start %d: %v allocations, and ends in %+v", name, i, allocations, p.State)
			}
		}
	}
}

// FuzzParse writes bytes over part of the testbed, since few random files get past the header.
func FuzzParse(f *testing.F) {
	file := testbed(f)
	for lump := range uint8(16) {
		f.Add(lump, uint16(4), []byte{1, 0})
	}
	f.Fuzz(func(t *testing.T, lump uint8, at uint16, patch []byte) {
		changed := slices.Clone(file)
		part := changed[:124]
		if lump%16 < 15 {
			part = bsptest.Lump(changed, int(lump%16))
		}
		copy(part[int(at)%(len(part)+1):], patch)
		m, err := bsp.Parse(changed)
		if err != nil {
			if !strings.HasPrefix(words.Sentence(err), "This ") {
				t.Fatal(err)
			}
			return
		}
		p := physics.Player{Settings: physics.DefaultSettings(physics.CounterStrike), State: physics.Standing(0), World: m.World()}
		p.State.Origin.X, p.State.Origin.Y = float32(at%64)*48, float32(at/64%48)*48
		for _, cmd := range bsptest.Wander(uint64(at), 200) {
			p.Step(cmd)
		}
		if math.IsNaN(p.State.Speed() + p.State.Feet()) {
			t.Fatalf("%+v", p.State)
		}
	})
}
