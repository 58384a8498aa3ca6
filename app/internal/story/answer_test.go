package story

import (
	"strings"
	"testing"

	"fuser2/app/internal/job"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/sweep"
)

func TestTheAnswerHoldsTheRunsFigures(t *testing.T) {
	for address, want := range map[string][]string{
		"hops=4":                     {"Hop 4 launches at 230.31 u/s", "rises 33.15 units, 11.84 less than the first", "averages 250.00"},
		"hops=1&pattern=t":           {"double duck", "18 units"},
		"hops=1&pattern=t&unduck=1":  {"but never leaves the ground"},
		"hops=1&b.pattern=t":         {"44.99 units in A and 18.00 in B (a double duck)"},
		"hops=1&tail=1500&b.fps=250": {"lowest at 101.77 u/s in A and 40.83 in B"},
	} {
		says(t, Answer(runsOf(t, parse(t, address))), want...)
	}
}

func TestAFailedRunLeadsTheAnswerAndWinsNothing(t *testing.T) {
	for address, want := range map[string]string{
		FirstScreen().Link + "&rise=40": "B fails at hop 2, which falls short of the rise by",
		"rise=50":                       "The run fails at hop 1, which falls short of the rise by 4.98 units.",
		"rise=50&b.fps=100&c.rise=0":    "A and B fail at hop 1",
		"hops=1&rise=-700":              "The run fails at hop 1, whose landing at 1084 u/s kills the player.",
		"rise=0&b.rise=-300":            "B fails at hop 3, whose landing kills a player hurt by the falls before it.",
	} {
		if got := Answer(runsOf(t, parse(t, address))); !strings.HasPrefix(got, want) || strings.Contains(got, "in B") || strings.Contains(got, "in each") {
			t.Errorf("%s: %s", address, got)
		}
	}
}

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

func TestASolutionSaysWhatWasSearchedAndYieldsToABetterPattern(t *testing.T) {
	for address, want := range map[string][]string{
		mixtureLink:                       {"Of all normal and standup hops with 1 to 3 frames on the ground, the best is n2s2s2n1", "323.27", "10.00 more"},
		"hops=7":                          {"the best found", "gains nothing"},
		"hops=2&rise=-700":                {"does not count fall damage", "kills the player at hop 1"},
		"rise=90":                         {"none was found", "falls short at hop 1"},
		"hops=4&air=best&pattern=n2n1t2s": {"Your own pattern, n2n1t2s, averages 322.04 u/s.", "does less well", "316.34"},
		"rise=50&hops=3&pattern=s60":      {"Your own pattern, s60, makes 3 hops", "falls short at hop"},
		"rise=50&hops=3&pattern=s&fog=60": {"Your own pattern, s (fog 60), makes 3 hops"},
	} {
		s := play(t, address)[0].Scenario
		answer, _ := solve.Solve(s, solve.AverageSpeed, nil)
		results, err := answer.Results(s)
		own, _ := s.Measure()
		if err != nil {
			t.Fatal(err)
		}
		text := Solution(solve.NewOutcome(answer, solve.AverageSpeed, results, &own))
		if says(t, text, want...); strings.Contains(text, "Your own") && strings.Contains(text, "best") {
			t.Errorf("%s names a best: %s", address, text)
		}
	}
}

func TestASweepSaysWhenNothingChanges(t *testing.T) {
	for address, want := range map[string]string{
		"hops=4":                              "Height of the last hop runs from 33.15 units (interval 0) to 44.99",
		"hops=4&sweep.x=duck":                 "does not change with duck from 0 to 800: it stays at 33.15 units.",
		"hops=4&sweep.x=sync&b.pattern=s":     "it stays at 33.15 units in A and 34.33 in B.",
		"hops=4&sweep.x=release&sweep.y=sync": "and sync from 0 to 100, wherever there is a result: it stays at 33.15 units.",
		"hops=1&sweep.x=rise&sweep.xmin=-1000&sweep.xmax=0&sweep=distance": "(rise 0) to 490.00 units (rise -1000, a fatal fall)",
		"rise=90&sweep.x=sync": "No run in this range",
	} {
		swept := (&job.Request{Kind: job.Sweep, Link: address}).Do(func(job.News) bool { return true }).Swept
		s, err := sweep.FromLink(scenario.Link(parse(t, address)))
		if err != nil {
			t.Fatal(err)
		}
		says(t, Sweep(&s, swept.Values, swept.Fatal), want)
	}
}
