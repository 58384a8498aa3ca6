package review_test

import (
	"slices"
	"strings"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/maptest"
	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/trace"
)

// runAndJump runs along x from −200, jumps in a frame, and goes on with no key.
func runAndJump(jumpFrame int) trace.Trace {
	played := trace.Trace{Settings: physics.DefaultSettings(physics.CounterStrike), Start: physics.Standing(0)}
	played.Start.Origin.X, played.Start.Velocity.X = -200, 250
	for i := range jumpFrame + 150 {
		cmd := physics.Command{Msec: 10, Jump: i == jumpFrame}
		if i < jumpFrame {
			cmd.Forward = 250
		}
		played.Rows = append(played.Rows, trace.Row{Command: cmd})
	}
	return played
}

// twoBlocks has a gap that starts at x = 0, over a pit.
func twoBlocks(t *testing.T, gap, depth float64, more ...maptest.Block) *review.Map {
	return &review.Map{Map: maptest.Parse(t, maptest.Build(append(more,
		maptest.Block{X: -200, Length: 400, Width: 400, Bottom: -200},
		maptest.Block{X: gap + 200, Length: 400, Width: 400, Bottom: -200},
		maptest.Block{Length: 2000, Width: 400, Bottom: -300, Top: -depth})...))}
}

func TestAJumpGetsItsEdgeAndBlockAndOverADeepPitIsAHighJump(t *testing.T) {
	for depth, kind := range map[float64]run.Kind{68: run.LongJump, 69: run.HighJump} {
		m := twoBlocks(t, 170, depth)
		v := review.OnMap(maptest.Record(m.Map, runAndJump(76)), m)
		gap, _ := v.GapOf(&v.Jumps[0])
		if want := (review.Gap{Edge: 26, Block: 170, Made: true}); gap != want || v.Jumps[0].Kind != kind {
			t.Errorf("over a pit of %v it is a %s with %+v", depth, v.Jumps[0].Kind, gap)
		}
		checkClips(t, "two blocks", v)
	}
}

func TestAWhatIfSaysWhetherTheBlockIsMade(t *testing.T) {
	teleport := maptest.Block{Length: 2000, Width: 400, Bottom: -60, Top: -30, Class: "trigger_teleport", Keys: `"target" "a"`}
	target := maptest.Block{Y: 900, Class: "info_target", Keys: `"targetname" "a" "origin" "-300 0 0"`}
	for name, m := range map[string]*review.Map{"pit": twoBlocks(t, 200, 60), "teleport": twoBlocks(t, 200, 60, teleport, target)} {
		v := review.OnMap(maptest.Record(m.Map, runAndJump(76)), m)
		c := review.ClipOf(v, &v.Jumps[0])
		if gap, _ := v.GapOf(&v.Jumps[0]); gap.Block != 200 || gap.Made || !c.Replayable() {
			t.Fatalf("%s: %+v", name, gap)
		}
		for change, want := range map[review.Change]review.BlockEffect{
			{What: review.ChangeStrafing}: review.MakesBlock, {What: review.ChangePrestrafe, To: 255}: review.StillMisses,
		} {
			c.Change = change
			if got := c.WhatIf().Block; got != want {
				t.Errorf("%s, %+v: got %q, want %q", name, change, got, want)
			}
		}
		checkClips(t, name, v)
	}
}

func TestADoorThatHasOpenedIsLeftOutAndALiftIsGuessed(t *testing.T) {
	floor := maptest.Block{Length: 2000, Width: 400, Bottom: -16}
	door := maptest.Block{Length: 8, Width: 400, Top: 200, Class: "func_door"}
	r := maptest.Record(maptest.Parse(t, maptest.Build(floor)), runAndJump(100))
	on := func(blocks ...maptest.Block) review.Totals {
		v := review.OnMap(r, &review.Map{Map: maptest.Parse(t, maptest.Build(blocks...))})
		return v.Totals(0, len(v.Notes))
	}
	if sum := on(floor, door); sum.Unexplained+sum.OffMap > 0 {
		t.Errorf("through a door: %+v", sum)
	}
	if sum := on(); sum.Unexplained > 0 || sum.OffMap < 100 {
		t.Errorf("on ground that the map lacks: %+v", sum)
	}
}

func TestLeavingALadderIsALadderJumpButClimbingOverItsTopIsNot(t *testing.T) {
	m := testbed(t)
	if v := onTestbed(t, m, "ladder-up.csv"); len(v.Jumps) != 0 {
		t.Errorf("got %+v", v.Jumps)
	}
	played := maptest.Reference(t, "ladder-jump.csv")
	leaves := slices.IndexFunc(played.Rows, func(r trace.Row) bool { return r.Command.Jump })
	played.Rows = played.Rows[:leaves+1]
	for i := range 200 {
		played.Rows = append(played.Rows, trace.Row{Command: physics.Command{Msec: 10, Jump: i%2 == 1}})
	}
	v := review.OnMap(maptest.Record(m.Map, played), m)
	if len(v.Jumps) < 2 || v.Jumps[0].Kind != run.LadderJump || v.Jumps[0].Frame != leaves || v.Jumps[1].Kind != run.LadderBhop {
		t.Fatalf("got %+v", v.Jumps)
	}
	checkClips(t, "ladder", v)
}

func TestRecoilTurnsTheView(t *testing.T) {
	m := twoBlocks(t, 100, 60)
	r := maptest.Record(m.Map, runAndJump(20))
	r.Records[4].Recoil[1], r.Records[5].Yaw = 5/dem.RecoilGrain, dem.YawOf(-4.875) // 10 ms take an eighth of a degree off it
	if v := review.OnMap(r, m); v.Explained() != 1 || review.Of(r).Explained() == 1 {
		t.Errorf("%v are explained with the map", v.Explained())
	}
}

// The file holds the format of a link's findings, and must never change.
func TestAnOldLinkFromAMapKeepsItsFiguresAndADamagedOneIsRefused(t *testing.T) {
	link := strings.TrimSpace(string(maptest.File(t, "testdata/link-on-a-map.txt")))
	c, err := review.ParseClip(link)
	if err != nil {
		t.Fatal(err)
	}
	gap, _ := c.Review.GapOf(c.Jump)
	if w := c.WhatIf(); c.Jump.Kind != run.HighJump || gap != (review.Gap{Edge: 26, Block: 200}) || w.Block != review.MakesBlock {
		t.Errorf("got a %s over %+v, and %q", c.Jump.Kind, gap, w.Block)
	}
	for _, damage := range []string{"found=aaj", "found=z"} { // too long, and of another record
		if _, err := review.ParseClip(strings.Replace(link, "found=j", damage, 1)); err == nil {
			t.Errorf("it opens with %s", damage)
		}
	}
}
