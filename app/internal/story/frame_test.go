package story

import (
	"strings"
	"testing"

	"fuser2/physics"
	"fuser2/physics/run"
)

func TestAFramesFormulaHoldsItsNumbers(t *testing.T) {
	r := &play(t, "hops=2&tail=10")[0].Run
	formula := func(frame int) string { return strings.Join(FrameFormula(r, frame), "\n") }
	says(t, formula(1), "max(1315.79 − 10, 0) = 1305.79", "nothing in the air")
	says(t, formula(r.Hops[0].AirFrames), "(1 − 0.00019 × 645.79) × 268.33 = 235.40", "sets σ to 1315.79")
	says(t, formula(len(r.Frames)-1), "(1 − 0.00019 × 725.79) = speed × 0.8621", "friction took 10.00")
	says(t, FrameFormula(&play(t, "game=hl")[0].Run, 0)[0], "no stamina")
	says(t, FrameFormula(&play(t, "jumpheight=48")[0].Run, 0)[1], "× 277.13 = 277.13")
	for i := range r.Frames {
		if text := FramePosture(&r.Frames[i]) + formula(i); strings.Contains(text, "in the air") == r.Frames[i].State.OnGround {
			t.Errorf("frame %d: %s", i, text)
		}
	}
}

func TestAGroundFrameShowsTheRestoreRateAndAllFriction(t *testing.T) {
	r := &play(t, "hops=1&restorerate=62.5")[0].Run
	r.Frames[1].Report = physics.Report{Walked: true, Factor: 0.875, Budget: physics.Budget{Stamina: -30, Friction: -10, EdgeFriction: -5}}
	readsLines(t, FrameFormula(r, 1),
		"σ = max(1315.79 − 10, 0) = 1305.79",
		"speed × (1 − 0.00019 × 1305.79) ^ (10 ÷ 1000 × 62.5) = speed × 0.8750",
		"Stamina took 30.00 u/s, after friction took 15.00.")
}

func TestAPostureSaysHowAndWhere(t *testing.T) {
	for want, frame := range map[string]run.Frame{
		"standing, in the air":  {},
		"ducking, just landed":  {State: physics.State{Ducking: true, OnGround: true}},
		"ducked, on the ground": {State: physics.State{Ducking: true, Ducked: true, OnGround: true}, Report: physics.Report{Walked: true}},
	} {
		reads(t, FramePosture(&frame), want)
	}
}
