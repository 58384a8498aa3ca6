package story

import (
	"strings"
	"testing"

	"fuser2/physics/reach"
	"fuser2/physics/solve"
)

func TestTheAnswerHoldsTheRunsFigures(t *testing.T) {
	says(t, Answer(run(t, "hops=4")), "Hop 4 launches at 230.31 u/s", "less than the first", "averages 250.00")
	says(t, Answer(run(t, "hops=1&pattern=t")), "double duck", "18 units")
	says(t, Answer(run(t, "hops=1&tail=1500&b.fps=250")), "lowest at 101.77 u/s in A and 40.83 in B")
}

func TestAFramesFormulaHoldsItsNumbers(t *testing.T) {
	r := &run(t, "hops=2&tail=10")[0]
	formula := func(frame int) string { return strings.Join(FrameFormula(r, frame), "\n") }
	says(t, formula(1), "max(1315.79 − 10, 0) = 1305.79", "nothing in the air")
	says(t, formula(r.Hops[0].AirFrames), "(1 − 0.00019 × 645.79) × 268.33 = 235.40", "sets σ to 1315.79")
	says(t, formula(len(r.Frames)-1), "(1 − 0.00019 × 725.79) = speed × 0.8621", "friction took 10.00")
	says(t, FrameFormula(&run(t, "game=hl")[0], 0)[0], "no stamina")
}

func TestASolutionSaysWhetherItIsExact(t *testing.T) {
	says(t, Solution(run(t, mixtureLink), solve.AverageSpeed), "best of all patterns is n2s2s2n1", "323.27", "10.00 more")
	says(t, Solution(run(t, "hops=7&b.fog=2&c.pattern=s"), solve.Distance), "The best found", "gains nothing")
	says(t, Solution(run(t, "rise=90&b.fog=2&c.pattern=s"), solve.Distance), "falls short at hop 1")
}

func TestAVerdictSaysWhatAJumpWouldTake(t *testing.T) {
	for link, want := range map[string]string{
		"reach.gap=200":           "First jump: yes, and the least prestrafe is",
		"reach.gap=240":           "First jump: not at 250 u/s, but yes with a prestrafe of",
		"reach.gap=240&speed=310": "which the cap crops",
		"reach.gap=260":           "not without air strafing",
		"reach.gap=400&air=best":  "no, at any prestrafe",
		"reach.rise=64":           "too high",
	} {
		target := reach.TargetOf(parse(t, link))
		verdicts, err := reach.Check(run(t, link)[0].Scenario, target)
		if err != nil {
			t.Fatal(err)
		}
		says(t, Reach(verdicts)[0], want)
	}
}
