package review_test

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/dem/demotest"
	"fuser2/app/internal/maptest"
	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/trace"
	"fuser2/physics/words"
)

func testbed(t testing.TB) *review.Map {
	return &review.Map{Map: maptest.Testbed(t), Name: "testbed.bsp"}
}

func realMap(t testing.TB, name string) *review.Map {
	return &review.Map{Map: maptest.Parse(t, maptest.File(t, maptest.RealPath(t, name))), Name: name}
}

func onTestbed(t *testing.T, m *review.Map, name string) *review.Review {
	return review.OnMap(maptest.Record(m.Map, maptest.Reference(t, name)), m)
}

func TestEveryReferenceRunIsExplainedAsADemoAndItsLossesAreNamed(t *testing.T) {
	named := map[string]physics.Feature{
		"diagonal-wall.csv": physics.Wall, "sloped-ceiling.csv": physics.Ceiling, "surf.csv": physics.Slope, "stairs-18.csv": physics.Stair,
		"ladder-up.csv": physics.Ladder, "swim.csv": physics.Water, "conveyor.csv": physics.Push, "teleport.csv": physics.Teleport,
	}
	m := testbed(t)
	files, _ := filepath.Glob(maptest.Path("*.csv"))
	if len(files) < len(named) {
		t.Fatalf("only %d traces", len(files))
	}
	for _, file := range files {
		name := filepath.Base(file)
		v := onTestbed(t, m, name)
		sum := v.Totals(0, len(v.Notes))
		if sum.Unexplained+sum.OffMap > 0 || math.Abs(sum.Other) > 5 {
			t.Errorf("%s: %+v", name, sum)
		}
		if want, has := named[name]; has && !slices.ContainsFunc(v.Notes, func(n review.Note) bool { return n.Met == want }) {
			t.Errorf("%s meets no %v", name, want)
		}
		change := sum.Strafing + sum.Running + sum.Friction + sum.EdgeFriction + sum.Stamina + sum.Cap + sum.Collision + sum.Other
		if want := v.Run.Summary.FinalSpeed - v.Run.Start.Speed(); math.Abs(change-want) > 0.01 {
			t.Errorf("%s: the causes add up to %v, want %v", name, change, want)
		}
		checkClips(t, name, v)
	}
}

// checkClips holds each jump's link, with each what-if, to what its sender saw on the map.
func checkClips(t *testing.T, name string, v *review.Review) {
	for i := range v.Jumps {
		sent := review.ClipOf(v, &v.Jumps[i])
		for _, option := range review.ChangeOptions {
			if option.What != review.NoChange && (!sent.Replayable() || !option.What.AppliesTo(sent.Review, sent.Jump)) {
				continue
			}
			sent.Change = option.What.Suggested(sent.Review, sent.Jump)
			link, _ := sent.Link()
			got, err := review.ParseClip(link)
			if err != nil || got == nil {
				t.Fatalf("%s, jump %d, %s: %v", name, i, option.What, err)
			}
			wantGap, _ := v.GapOf(&v.Jumps[i])
			gap, _ := got.Review.GapOf(got.Jump)
			if again, _ := got.Link(); again != link || gap != wantGap || got.Review.Met(got.Jump) != v.Met(&v.Jumps[i]) ||
				got.Jump.Kind != v.Jumps[i].Kind || got.Jump.Distance != v.Jumps[i].Distance {
				t.Fatalf("%s, jump %d comes back as %+v over %+v, want %+v over %+v", name, i, got.Jump, gap, v.Jumps[i], wantGap)
			}
			if !sent.Replayable() {
				continue
			}
			want, seen := sent.WhatIf(), got.WhatIf()
			if seen.Units != want.Units || seen.Reach != want.Reach || seen.Block != want.Block || seen.Prestrafe != want.Prestrafe ||
				!seen.OnMap || want.Strays || want.Touched {
				want.Replay, seen.Replay = review.Replay{}, review.Replay{}
				t.Errorf("%s, jump %d, %s: got %+v, want %+v", name, i, option.What, seen, want)
			}
		}
	}
}

func TestTheRealDemosAreExplainedOnTheirMapsAlone(t *testing.T) {
	for name, mapName := range map[string]string{"standups-60fps.dem": "cs_backalley.bsp", "jumps-20fps.dem": "cs_assault.bsp"} {
		m, plain := realMap(t, mapName), realDemo(t, name)
		v := review.OnMap(plain.Recording, m)
		sum := v.Totals(0, len(v.Notes))
		if float64(sum.Unexplained+sum.OffMap) > 0.005*float64(len(v.Notes)) || v.OtherVersion() || len(v.Jumps) != len(plain.Jumps) {
			t.Errorf("%s: %d jumps, %+v", name, len(v.Jumps), sum)
		}
		checkClips(t, name, v)
	}
}

func TestAMapIsKnownByItsChecksumOrElseByItsName(t *testing.T) {
	m := testbed(t)
	other := maptest.Parse(t, maptest.Build())
	for _, test := range []struct {
		m                *review.Map
		checksum         uint32
		refused, version bool
	}{
		{m, m.Checksum, false, false}, {&review.Map{Map: m.Map, Name: "renamed.bsp"}, m.Checksum, false, false},
		{m, 0, false, false}, {m, 7, false, true}, {&review.Map{Map: m.Map, Name: "TESTBED (1).BSP"}, 7, false, true},
		{&review.Map{Map: other, Name: "testbed2.bsp"}, m.Checksum, true, false}, {&review.Map{Map: other, Name: "kz.bsp"}, 0, true, false},
	} {
		r := maptest.Record(m.Map, maptest.Reference(t, "stairs-18.csv"))
		r.Checksum = test.checksum
		switch err := test.m.Check(r); {
		case (err != nil) != test.refused, err != nil && !strings.HasSuffix(words.Sentence(err), "open testbed.bsp."):
			t.Errorf("%s for checksum %d: %v", test.m.Name, test.checksum, err)
		case err == nil && review.OnMap(r, test.m).OtherVersion() != test.version:
			t.Errorf("%s for checksum %d is another version: %v", test.m.Name, test.checksum, !test.version)
		}
	}
}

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

func TestALinkWithDamagedFindingsIsRefused(t *testing.T) {
	m := twoBlocks(t, 170, 80)
	v := review.OnMap(maptest.Record(m.Map, runAndJump(76)), m)
	link, _ := review.ClipOf(v, &v.Jumps[0]).Link()
	if _, err := review.ParseClip(strings.Replace(link, "found=", "found=aa", 1)); err == nil {
		t.Error("it opens")
	}
	t.Log(link)
}

// BenchmarkTenMinutesOnAMap reviews 60,000 frames of real play.
func BenchmarkTenMinutesOnAMap(b *testing.B) {
	m, r := realMap(b, "cs_backalley.bsp"), demotest.MustOpen(b, demotest.RealFile(b, "standups-60fps.dem"))
	r.Records = slices.Repeat(r.Records, 11)[:60_001]
	for b.Loop() {
		review.OnMap(r, m)
	}
}

// BenchmarkRealFrame plays the commands of a demo on its map and over a level floor in turn.
func BenchmarkRealFrame(b *testing.B) {
	for name, mapName := range map[string]string{"standups-60fps.dem": "cs_backalley.bsp", "jumps-20fps.dem": "cs_assault.bsp"} {
		b.Run(name, func(b *testing.B) {
			v := review.OnMap(demotest.MustOpen(b, demotest.RealFile(b, name)), realMap(b, mapName))
			timed := func(p physics.Player) float64 {
				began := time.Now()
				for i := range v.Run.Frames {
					p.Step(v.Run.Frames[i].Command)
				}
				return float64(time.Since(began)) / float64(len(v.Run.Frames))
			}
			var level, onMap []float64
			for b.Loop() {
				level = append(level, timed(physics.Player{Settings: v.Run.Settings, State: physics.Standing(0)}))
				onMap = append(onMap, timed(physics.Player{Settings: v.Run.Settings, State: v.Run.Start, World: v.Run.World}))
			}
			slices.Sort(level)
			slices.Sort(onMap)
			b.ReportMetric(level[len(level)/2], "level-ns/frame")
			b.ReportMetric(onMap[len(onMap)/2], "map-ns/frame")
		})
	}
}
