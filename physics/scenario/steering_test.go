package scenario_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"fuser2/physics"
	"fuser2/physics/scenario"
)

func TestUnderTheCapKnownAnswer(t *testing.T) {
	result := run(t, "air=cap&hops=5&pattern=s2&speed=276&ground=none")
	near(t, "average speed", result.Summary.AverageSpeed, 335.6, 0.1)
	if slices.ContainsFunc(result.Hops, func(hop scenario.Hop) bool { return hop.Cropped }) {
		t.Errorf("cropped: %+v", result.Hops)
	}
}

func TestUnderTheCapJumpsJustUnderTheLimit(t *testing.T) {
	mustHoldBack := 0
	for _, variant := range []string{
		"", "pattern=s", "pattern=d", "sync=70", "fps=144", "fps=60&pattern=s", "fps=1000&restorerate=100", "rise=-30",
		"interval=700&penalty=0", "game=hl&speed=540&airaccelerate=100&friction=2", "pattern=s&release=670&penalty=0",
		"game=hl&speed=530&fps=144&interval=720", "pattern=s&speed=293&fps=250&interval=900&penalty=0",
	} {
		// Each frame of strafing on the ground adds the rounding of its yaw.
		for ground, tolerance := range map[string]float64{"none": 0.005, "run": 0.005, "best": 0.03} {
			for fog := 1; fog <= 3; fog++ {
				link := fmt.Sprintf("air=cap&speed=299&ground=%s&fog=%d&%s", ground, fog, variant)
				result := run(t, link)
				if run(t, link+"&air=best").Hops[1].Cropped && !run(t, link+"&air=none").Hops[1].Cropped {
					mustHoldBack++
					near(t, link+": the margin between too much strafing and none", result.Hops[1].CapMargin, 0.01, tolerance)
				}
				for i, hop := range result.Hops[1:] {
					// The ground alone can gain too much, and strafing can gain too little.
					tooFast := hop.Cropped && result.Hops[i].Budget.Strafing > 0
					if tooFast || !hop.Cropped && math.Abs(hop.CapMargin-0.01) > tolerance && heldBack(result, i+1) {
						t.Errorf("%s: hop %d has a margin of %.4f", link, hop.Number, hop.CapMargin)
					}
				}
			}
		}
	}
	if mustHoldBack < 50 {
		t.Errorf("only %d of the runs need to hold back", mustHoldBack)
	}
}

// before returns the player as frame i starts.
func before(result scenario.Result, i int) physics.Player {
	p := physics.Player{Settings: result.Scenario.Settings, State: result.Scenario.Start(), Floor: result.Frames[i].Floor}
	if i > 0 {
		p.State = result.Frames[i-1].State
	}
	return p
}

// heldBack reports whether a frame of a hop had keys down in the air for no gain.
func heldBack(result scenario.Result, hop int) bool {
	return slices.ContainsFunc(result.Frames, func(f scenario.Frame) bool {
		return int(f.Hop) == hop && f.Command.Forward != 0 && !f.Report.Walked && f.Report.Budget.Strafing == 0
	})
}

func TestUnderTheCapNeverBrakes(t *testing.T) {
	for _, link := range []string{"air=cap", "air=cap&speed=299.97", "air=cap&speed=900&pattern=s3", "air=cap&maxspeed=50&speed=0"} {
		for i, f := range run(t, link).Frames {
			if f.Report.Budget.Strafing < -1e-4 {
				t.Fatalf("%s: frame %d loses %v", link, i, f.Report.Budget.Strafing)
			}
		}
	}
}

func TestUnderTheCapIsBestWithNoCropAhead(t *testing.T) {
	for _, link := range []string{"hops=1&speed=299", "cap=0&pattern=s2", "pattern=nt&hops=2&speed=299"} {
		if !slices.Equal(run(t, link+"&air=cap").Frames, run(t, link+"&air=best").Frames) {
			t.Errorf("%s: air=cap differs from air=best", link)
		}
	}
	if result := run(t, "air=cap&hops=3&speed=299"); !heldBack(result, 2) || heldBack(result, 3) {
		t.Error("the second hop should hold back, and the last should not")
	}
}

func TestNoYawBeatsBest(t *testing.T) {
	for _, link := range []string{"", "game=hl&pattern=d", "speed=0&airaccelerate=1", "speed=400&pattern=s&accelerate=200"} {
		result := run(t, "air=best&ground=best&hops=2&fog=30&tail=1500&"+link)
		for i, f := range result.Frames {
			for cmd := f.Command; cmd.Yaw < f.Command.Yaw+360; cmd.Yaw += 0.5 {
				p := before(result, i)
				p.Step(cmd)
				if p.State.Speed() > f.State.Speed()+0.005 {
					t.Fatalf("%s, frame %d: yaw %v gives %v, over %v", link, i, cmd.Yaw, p.State.Speed(), f.State.Speed())
				}
			}
		}
	}
}

func TestBestOnTheGroundOutrunsMaxSpeedAlongX(t *testing.T) {
	result := run(t, "ground=best&hops=1&tail=5000")
	// Friction leaves 0.96 of the speed, and the keys add 12.5 × (2 × 250 − 12.5) to its square.
	near(t, "final speed", result.Summary.FinalSpeed, math.Sqrt(12.5*487.5/(1-0.96*0.96)), 0.1)
	end := result.Frames[len(result.Frames)-1].State.Origin
	near(t, "heading", float64(end.Y/end.X), 0, 0.02)
}

func TestSyncSpreadsStrafingEvenly(t *testing.T) {
	for _, sync := range []float64{0, 12.5, 50, 80, 100} {
		strafed := 0.0
		for i, f := range run(t, "air=best&sync="+spelled(sync)).Frames {
			if f.Command.Forward != 0 {
				strafed++
			}
			if want := math.Floor(float64(i+1) * sync / 100); strafed != want {
				t.Fatalf("sync=%v: %v of the first %d frames strafe, want %v", sync, strafed, i+1, want)
			}
		}
	}
}

func TestCommandsAreOnesThatTheNetworkCarries(t *testing.T) {
	for i, f := range run(t, "air=cap&ground=best&fog=3&maxspeed=221.7").Frames {
		if steps := float64(f.Command.Yaw) * 65536 / 360; steps != math.Round(steps) || f.Command.Forward != 221 || f.Command.Side != 0 {
			t.Fatalf("frame %d: %+v", i, f.Command)
		}
	}
}
