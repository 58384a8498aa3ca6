package physics_test

import (
	"bytes"
	"math"
	"strings"
	"testing"
	"unsafe"

	"fuser2/physics"
	"fuser2/physics/internal/bsptest"
	"fuser2/physics/run"
	"fuser2/physics/trace"
)

// altered returns a reference trace on the testbed, with pairs of texts replaced in its entities.
func altered(t *testing.T, name string, pairs ...string) (trace.Trace, physics.Player) {
	file := bsptest.File(t, "testdata/maps/testbed.bsp")
	entities := string(bsptest.Lump(file, 0))
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(entities, pairs[i]) {
			t.Fatalf("the entities have no %s", pairs[i])
		}
		entities = strings.ReplaceAll(entities, pairs[i], pairs[i+1])
	}
	played, err := trace.Read(bytes.NewReader(bsptest.File(t, "testdata/maps/"+name)))
	if err != nil {
		t.Fatal(err)
	}
	world := bsptest.Parse(t, bsptest.WithLump(file, 0, []byte(entities))).World()
	return played, physics.Player{Settings: played.Settings, State: played.Start, World: world}
}

func endOf(t *testing.T, name string, pairs ...string) physics.State {
	played, p := altered(t, name, pairs...)
	for _, row := range played.Rows {
		row.Step(&p)
	}
	return p.State
}

func TestEntitiesThatMeanTheSameMoveThePlayerAlike(t *testing.T) {
	for _, test := range []struct{ trace, old, a, b string }{
		{"push-up.csv", `"angles" "-90 0 0"`, `"angles" "-90 0 0"`, `"angle" "-1"`},
		{"conveyor.csv", `"angles" "0 90 0"`, `"angles" "0 90 0"`, `"angle" "90"`},
		{"push.csv", `"speed" "400"`, `"speed" "100"`, ""},
		{"push.csv", `"trigger_push"`, `"trigger_push" "spawnflags" "2"`, `"trigger_once"`},
		{"func-water.csv", `"func_water"`, `"func_door"`, `"func_illusionary"`},
		{"entities.csv", `"func_wall"`, `"func_door" "spawnflags" "8"`, `"func_buyzone"`},
		{"entities.csv", `"func_wall"`, `"func_wall" "origin" "0 900 0"`, `"func_monsterclip"`},
		{"entities.csv", `"func_wall"`, `"func_wall"`, `"func_breakable"`},
		{"teleport.csv", `"target" "back"`, `"target" "nowhere"`, ""},
	} {
		a, b := endOf(t, test.trace, test.old, test.a), endOf(t, test.trace, test.old, test.b)
		if a.Origin.DistanceTo(b.Origin) > 0.001 || math.Abs(a.Feet()-b.Feet()) > 0.001 {
			t.Errorf("%+v: %v against %v", test, a.Origin, b.Origin)
		}
	}
}

func TestAPushWithFlagOneKicksOnce(t *testing.T) {
	played, p := altered(t, "push.csv", `"trigger_push"`, `"trigger_push" "spawnflags" "1"`)
	var kicks []float64
	for _, row := range played.Rows {
		row.Step(&p)
		if p.Map.Met == physics.Push {
			kicks = append(kicks, p.Report.Budget.Collision)
		}
	}
	if len(kicks) != 1 || math.Abs(kicks[0]-400) > 1 {
		t.Errorf("got %v", kicks)
	}
}

func TestEachLiquidLiftsASwimmerAtItsOwnSpeedAndTheUpKeyToo(t *testing.T) {
	for skin, lift := range map[string]float64{"-3": 100, "-4": 80, "-5": 50} {
		played, p := altered(t, "func-water.csv", `"skin" "-3"`, `"skin" "`+skin+`"`)
		for i := 0; p.Map.Water < 2; i++ {
			played.Rows[i].Step(&p)
		}
		p.State.Velocity = physics.Vector{}
		swimmer := p
		p.Step(physics.Command{Msec: 10, Jump: true})
		if got := float64(p.State.Velocity.Z); math.Abs(got-0.96*lift) > 0.01 || p.State.Stamina != 0 {
			t.Errorf("skin %s lifts at %v", skin, got)
		}
		swimmer.StepWith(physics.Command{Msec: 10}, physics.Controls{Up: 400})
		if got := swimmer.State.Velocity.Z; got != 5*0.01*0.8*250 && !swimmer.State.OnGround {
			t.Errorf("the up key gives %v", got)
		}
	}
}

func TestALadderGoesByTheButtonsWhereThereAreAny(t *testing.T) {
	played, p := altered(t, "ladder-up.csv")
	for i := 0; !p.State.OnLadder || p.State.Feet() < 20; i++ {
		played.Rows[i].Step(&p)
	}
	for ahead, want := range map[int8]float32{1: 200, 0: 0, -1: -200} {
		climber := p
		climber.StepWith(physics.Command{Msec: 10, Forward: 125}, physics.Controls{HasButtons: true, Ahead: ahead})
		if got := climber.State.Velocity.Z; got != want {
			t.Errorf("button %d climbs at %v", ahead, got)
		}
	}
}

func TestAMapAddsNothingToAFrameAndAllocatesNothing(t *testing.T) {
	if state, frame := unsafe.Sizeof(physics.State{}), unsafe.Sizeof(run.Frame{}); state > 36 || frame > 152 {
		t.Errorf("a state has %d bytes, and a frame %d", state, frame)
	}
	for _, name := range []string{"course-slips.csv", "swim.csv", "crease.csv", "conveyor.csv"} {
		played, start := altered(t, name)
		if n := testing.AllocsPerRun(1, func() {
			p := start
			for i := range played.Rows {
				played.Rows[i].Step(&p)
			}
		}); n > 0 {
			t.Errorf("%s: %v allocations", name, n)
		}
	}
}
