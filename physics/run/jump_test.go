package run

import (
	"math"
	"strings"
	"testing"
	"unicode"

	"fuser2/physics"
)

// play steps commands over a floor at 0, and measures the frames.
func play(settings physics.Settings, speed float32, commands func(p *physics.Player, step func(physics.Command))) *Run {
	r := &Run{Settings: settings, Start: physics.Standing(0)}
	r.Start.Velocity.X = speed
	p := physics.Player{Settings: settings, State: r.Start}
	commands(&p, func(cmd physics.Command) {
		cmd.Msec = 10
		p.Step(cmd)
		r.Frames = append(r.Frames, Frame{Command: cmd, State: p.State, Report: p.Report, Floor: p.Floor})
	})
	r.Measure(func(yield func(*Frame) bool) {
		for i := range r.Frames {
			yield(&r.Frames[i])
		}
	})
	return r
}

// script has a letter for each move: j jumps, J jumps and lands ducked, t double ducks, T also lands ducked,
// d jumps and stays ducked, w walks off an edge, and a dot spends a frame on the ground.
// A minus lands the next flight 40 units lower, and a plus 10 higher.
func script(moves string) func(*physics.Player, func(physics.Command)) {
	return func(p *physics.Player, step func(physics.Command)) {
		rise, held := 0.0, false
		for _, move := range moves {
			if by, marks := map[rune]float64{'-': -40, '+': 10}[move]; marks {
				rise = by
				continue
			}
			if move == 'w' {
				p.Floor -= 40
			}
			if move == 't' || move == 'T' {
				step(physics.Command{Duck: true})
			}
			step(physics.Command{Jump: strings.ContainsRune("jJd", move), Duck: held})
			for held = move == 'd'; !p.State.OnGround; {
				if p.State.Velocity.Z <= 0 {
					p.Floor, rise = p.Floor+rise, 0
				}
				step(physics.Command{Duck: strings.ContainsRune("JTd", move)})
			}
		}
	}
}

var usual = physics.DefaultSettings(physics.CounterStrike)

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestAJumpIsNamedByWhatComesBeforeIt(t *testing.T) {
	for moves, want := range map[string]Kind{
		"j": LongJump, "jj": Bhop, "Jj": StandupBhop, "-jj": DropBhop, "wj": WeirdJump, "Tj": StandupCountJump,
		"tj": CountJump, "ttj": DoubleCountJump, "tttj": MultiCountJump, "ttttj": MultiCountJump, "jtj": CountJump,
		"j.........j": Bhop, "j..........j": LongJump, "t..........tj": CountJump,
		"tTj": DoubleStandupCountJump, "ttTj": MultiCountJump, "-tj": DropCountJump, "-Tj": DropStandupCountJump,
		"+jj": UpBhop, "+Jj": UpStandupBhop, "dj": BhopInDuck, "ddj": DuckBhop, "jjj": Bhop, "JJj": StandupBhop,
		"-j": LongJump,
	} {
		if got := play(usual, 250, script(moves)).LastJump().Kind; got != want {
			t.Errorf("%s ends in a %s, want a %s", moves, got.Name(), want.Name())
		}
	}
}

func TestARunIsNamedByItsSpeedAndByTheFirstDropUnderIt(t *testing.T) {
	over := func(drops ...float64) func(*physics.Player, func(physics.Command)) {
		return func(p *physics.Player, step func(physics.Command)) {
			step(physics.Command{Jump: true})
			for i := 0; !p.State.OnGround; i++ {
				p.Floor = -drops[min(i/10, len(drops)-1)]
				step(physics.Command{})
			}
		}
	}
	for _, c := range []struct {
		speed float32
		drops []float64
		want  Kind
	}{
		{278, []float64{0}, LongJump}, {278.1, []float64{0}, DropBhop}, {250, []float64{68.9, 0}, LongJump},
		{250, []float64{69, 0}, HighJump}, {250, []float64{0, 200}, HighJump}, {250, []float64{10, 200, 0}, LongJump},
	} {
		r := play(usual, c.speed, over(c.drops...))
		if got := r.LastJump().Kind; got != c.want {
			t.Errorf("%+v is a %s", c, got.Name())
		}
		r.FloorGuessed = true
		if r.LastJump().Kind == HighJump {
			t.Errorf("%+v is a high jump with no map", c)
		}
	}
}

func TestTheThirdJumpOfAChainHasNoTier(t *testing.T) {
	for moves, want := range map[string]bool{"jj": false, "jjj": true, "JJJj": true, "tjj": false, "j..........jj": false, "ddj": false} {
		if got := play(usual, 250, script(moves)).LastJump().Untiered(); got != want {
			t.Errorf("%s: untiered is %v", moves, got)
		}
	}
}

func TestFogCountsTheFramesThatEndOnTheGround(t *testing.T) {
	jumps := play(usual, 250, script("jj.j....j")).Jumps()
	for i, want := range []int{1, 1, 2, 5} {
		near(t, "FOG", float64(jumps[i].Fog), float64(want), 0)
	}
	near(t, "the bhop's stamina", jumps[1].Stamina, physics.JumpStamina-670, 0.001)
}

func TestOnlyAServerWithTheCapOnCrops(t *testing.T) {
	for _, c := range []struct {
		speed        float32
		cap, cropped bool
	}{{350, true, true}, {350, false, false}, {299, true, false}, {0.5, true, false}} {
		settings := usual
		settings.Cap = c.cap
		if c.speed < 1 { // a round's freeze time, in which half a frame of gravity is over the limit
			settings.MaxSpeed = 1
		}
		r := play(settings, c.speed, script("j"))
		if jump := r.LastJump(); jump.Cropped != c.cropped || r.Hops[0].Cropped != c.cropped || jump.Prestrafe != float64(c.speed) {
			t.Errorf("%+v gives %+v and %+v", c, jump, r.Hops[0])
		}
	}
}

func TestDistanceIsTheFlightPlusTheBody(t *testing.T) {
	const airTime = 2 * physics.FullLaunch / 800
	near(t, "a jump on the spot", play(usual, 0, script("j")).LastJump().Distance, 32, 0)
	near(t, "a jump at 250 u/s", play(usual, 250, script("j")).LastJump().Distance, 32+250*0.67, 0.01) // 67 whole frames

	fall := play(usual, 250, script("-j")).LastJump()
	near(t, "a jump that falls past its take-off", fall.Distance, 32+250*airTime, 0.05)
	if !fall.Failed || fall.Last >= fall.Landing {
		t.Errorf("it is not measured up to there: %+v", fall)
	}
}

func TestAFailedJumpEndsWhereTheFeetLastPassItsTakeOff(t *testing.T) {
	jump := play(usual, 250, func(p *physics.Player, step func(physics.Command)) {
		step(physics.Command{Jump: true})
		p.Floor = -34
		for frame := 1; !p.State.OnGround; frame++ {
			step(physics.Command{Duck: frame >= 69})
		}
	}).LastJump()
	near(t, "the distance after a late duck", jump.Distance, 215.07, 0.01)
}

func TestAStrafeNeedsOneKeyAndATurningViewAndSyncCountsFromTheFirst(t *testing.T) {
	// A letter is a frame's keys, as a capital if the view turns. X is two keys. Only a turn with A or D gains.
	for frames, want := range map[string][2]int{
		"aaaa": {0, 0}, "wwwwAA": {1, 100}, "AA.AA": {2, 100}, "AAaaAA": {1, 66}, "AAXAA": {2, 80}, "AAdd": {1, 50},
	} {
		r := &Run{Settings: usual, Start: physics.Standing(0), Frames: make([]Frame, 1+len(frames))}
		r.Frames[0].State.Origin, r.Frames[0].Report.Jumped = r.Start.Origin, true
		for i, key := range frames {
			f := &r.Frames[i+1]
			f.State, f.Command.Yaw = r.Frames[i].State, r.Frames[i].Command.Yaw
			if unicode.IsUpper(key) {
				f.Command.Yaw++
			}
			if key == 'A' {
				f.State.Velocity.X++
			}
		}
		keys := map[rune]Keys{'a': KeyLeft, 'd': KeyRight, 'w': KeyForward, 'x': KeyLeft | KeyRight}
		jump := r.JumpsWithKeys(func(i int) Keys { return keys[unicode.ToLower(rune(("." + frames)[i]))] })[0]
		if got := [2]int{len(jump.Strafes), jump.Sync}; got != want {
			t.Errorf("%s has strafes and sync of %v, want %v", frames, got, want)
		}
	}
}

func TestAStrafeOpensWithEachNewKeyAndCountsItsGainsAndLosses(t *testing.T) {
	jump := play(usual, 250, func(p *physics.Player, step func(physics.Command)) {
		step(physics.Command{Jump: true, Yaw: 1})
		step(physics.Command{Side: -250}) // across the flight, which adds 25 u/s sideways
		step(physics.Command{Side: -250}) // the last 5 of 30
		step(physics.Command{})
		step(physics.Command{Forward: 250, Yaw: 180}) // brakes by 25
		for !p.State.OnGround {
			step(physics.Command{})
		}
	}).LastJump()
	if len(jump.Strafes) != 2 || jump.Strafes[0].Key != KeyLeft || jump.Strafes[1].Key != KeyForward || jump.Strafes[0].Frames != 3 {
		t.Fatalf("the strafes are %+v", jump.Strafes)
	}
	top := math.Hypot(250, 30)
	near(t, "maxspeed", jump.MaxSpeed, top, 0.001)
	near(t, "gain", jump.Gain, top-250, 0.001)
	near(t, "the first strafe's gain", jump.Strafes[0].Gain, top-250, 0.001)
	near(t, "the second strafe's loss", jump.Strafes[1].Loss, top-math.Hypot(225, 30), 0.001)
	if got := [3]int{jump.Sync, jump.Strafes[0].Sync, jump.Strafes[1].Sync}; got != [3]int{66, 100, 0} {
		t.Errorf("the syncs are %v", got)
	}
}

func TestATierStartsAtItsDistance(t *testing.T) {
	for distance, want := range map[float64]string{239.99: "", 240: "good", 252.9: "holy", 253: "leet", 300: "god"} {
		if got := LongJump.Tiers(250).Of(distance); got != want {
			t.Errorf("%v is %q, want %q", distance, got, want)
		}
	}
	if got := LongJump.Tiers(221); got != (Tiers{219, 224, 229, 232, 234}) {
		t.Errorf("an AK-47's tiers are %v", got)
	}
	lowGravity, autoHop, scout := usual, usual, usual
	lowGravity.Gravity, autoHop.AutoHop, autoHop.MaxSpeed, scout.MaxSpeed = 700, true, 210, 260
	if !TiersHold(100, &autoHop) || TiersHold(100, &scout) || TiersHold(125, &usual) || TiersHold(100, &lowGravity) {
		t.Error("the tiers are for 100 fps on a standard server, with or without auto hop, and no weapon faster than the knife")
	}
}

func TestAnOutlineKeepsEveryEventAndExtreme(t *testing.T) {
	r := play(usual, 250, script("j.......jJ"))
	outline := Outline(r.Frames)
	count := func(frames []Frame) (jumps int, highest float64) {
		for i := range frames {
			highest = max(highest, frames[i].State.Feet())
			if frames[i].Report.Jumped {
				jumps++
			}
		}
		return jumps, highest
	}
	_, want := count(r.Frames)
	if jumps, highest := count(outline); jumps != 3 || highest != want || len(outline) > len(r.Frames)/4 {
		t.Errorf("%d of %d frames hold %d jumps, up to %v", len(outline), len(r.Frames), jumps, highest)
	}
}

func TestTheRunUpIsTheSameFromHopsOrFromFrames(t *testing.T) {
	r := play(usual, 250, script("..j"))
	near(t, "speed after two frames of friction", r.RunUp.EndSpeed, 250*0.96*0.96, 0.001)
	measured := *r.RunUp
	r.RunUp = nil
	r.MeasureRunUp()
	if *r.RunUp != measured {
		t.Errorf("got %+v, want %+v", r.RunUp, measured)
	}
}
