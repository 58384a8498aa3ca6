package physics_test

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"

	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/internal/bsptest"
)

// withoutCells moves a map's bounds far away. No player is then in a cell, so none has a room or skips the try of a step.
func withoutCells(t *testing.T, file []byte) *bsp.Map {
	const models, far = 14, 60_000
	file = slices.Clone(file)
	if _, err := binary.Encode(bsptest.Lump(file, models), binary.LittleEndian, slices.Repeat([]float32{far}, 6)); err != nil {
		t.Fatal(err)
	}
	return bsptest.Parse(t, file)
}

// somewhereOn returns a place over a floor. Now and then it is in a solid.
func somewhereOn(random *rand.Rand, m *bsp.Map) physics.Vector {
	corners, share := m.Floors[random.IntN(len(m.Floors))].Corners, random.Float32()
	a, b := corners[0], corners[len(corners)/2]
	return physics.Vector{X: a.X + share*(b.X-a.X), Y: a.Y + share*(b.Y-a.Y), Z: max(a.Z, b.Z) + 37}
}

func compareWithWholeTrees(t *testing.T, path string) {
	file, random, met := bsptest.File(t, path), rand.New(rand.NewPCG(5, 6)), map[physics.Feature]int{}
	quick, plain := bsptest.Parse(t, file), withoutCells(t, file)
	var got physics.Player // one for all runs, so that it brings along what it remembers of the last
	for run := range uint64(400) {
		want := physics.Player{Settings: physics.DefaultSettings(physics.Game(run % 2))}
		want.Settings.StepSize, want.State.Origin = []float64{0, 0, 0, -1, 7.3, 40}[random.IntN(6)], somewhereOn(random, quick)
		got.Settings, got.State, got.Map = want.Settings, want.State, want.Map
		msec := []uint8{10, 10, 4, 17, 70}[random.IntN(5)]
		for frame, cmd := range bsptest.Wander(run, 400) {
			if frame%100 == 0 {
				stage := bsp.Stage(random.IntN(4))
				got.World, want.World = quick.WorldAt(stage), plain.WorldAt(stage)
			}
			cmd.Msec = msec
			got.Step(cmd)
			want.Step(cmd)
			if got.State != want.State || got.Report != want.Report || got.Map.Water != want.Map.Water || got.Map.Met != want.Map.Met {
				t.Fatalf("run %d, frame %d:\ngot  %+v %+v\nwant %+v %+v", run, frame, got.State, got.Report, want.State, want.Report)
			}
			met[want.Map.Met]++
		}
	}
	if met[physics.Wall] < 1000 || met[physics.Stair] < 10 || met[physics.Ladder] < 10 {
		t.Errorf("the players met too little: %v", met)
	}
}

func TestShortcutsMoveAPlayerExactlyAsTheWholeTreesDo(t *testing.T) {
	t.Run("testbed.bsp", func(t *testing.T) { compareWithWholeTrees(t, "testdata/maps/testbed.bsp") })
	for _, name := range []string{"cs_assault.bsp", "cs_backalley.bsp"} {
		t.Run(name, func(t *testing.T) { compareWithWholeTrees(t, bsptest.RealPath(t, name)) })
	}
}
