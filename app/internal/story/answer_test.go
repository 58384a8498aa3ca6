package story

import (
	"strings"
	"testing"

	"fuser2/physics/run"
)

func TestTheAnswerHoldsTheRunsFigures(t *testing.T) {
	for address, want := range map[string][]string{
		"hops=4": {"Hop 4 launches at 230.31 u/s", "rises 33.15 units. The first hop rose 44.99 units.",
			"averages 250.00"},
		"hops=1&pattern=t":           {"double duck", "18 units"},
		"hops=1&pattern=t&unduck=1":  {"but never leaves the ground"},
		"hops=1&b.pattern=t":         {"44.99 units in A and 18.00 in B (a double duck)"},
		"hops=1&air=best":            {"lowest at 250.00"},
		"hops=1&tail=1500&b.fps=250": {"lowest at 101.77 u/s in A and 40.83 in B"},
	} {
		says(t, Answer(runsOf(t, parse(t, address)), 0), want...)
	}
}

func TestAFailedRunLeadsTheAnswerAndWinsNothing(t *testing.T) {
	for address, want := range map[string]string{
		FirstScreen().Link + "&rise=40": "B fails at hop 2, which is 8.84 units too low for the rise",
		"rise=50":                       "The run fails at hop 1, which is 4.98 units too low for the rise. That hop launches",
		"rise=50&b.fps=100&c.rise=0":    "A and B fail at hop 1",
		"hops=1&rise=-700":              "The run fails at hop 1, whose landing at 1084 u/s kills the player.",
		"rise=0&b.rise=-300":            "B fails at hop 3, whose landing kills a player hurt by the falls before it.",
	} {
		got := Answer(runsOf(t, parse(t, address)), 0)
		if !strings.HasPrefix(got, want) || strings.Contains(got, "in B") || strings.Contains(got, "in each") {
			t.Errorf("%s: %s", address, got)
		}
	}
}

func TestTheAnswerSaysHowACourseEnds(t *testing.T) {
	for address, want := range map[string]string{
		"course=g150l64":                       "The run gets to the last block, number 1.",
		"course=g100l32":                       "hop 1, which goes past block 1 by 35.50",
		"course=g150l32g150l32&fog=30":         "runs off block 1 before the next",
		"course=g150l64&b.course=g210l64":      "B fails at hop 1, which falls 10.27 units short of block 1.",
		"course=g150l64&b.course=g160l64":      "The last block is reached in A and B. The last hop",
		"course=g100l32&pattern=t":             "runs off the starting block before its double duck",
		"course=g10l100r70&air=best&pattern=s": "drifts off the side of the starting block",
		"course=g150l32r40&pattern=sc550":      "hits the side of block 1",
		"hops=3&rise=-30&headroom=1":           "hop 1, which never leaves the ground",
		"hops=1&pattern=w&drop=40":             "walks off an edge, and falls for 310 ms",
	} {
		says(t, Answer(runsOf(t, parse(t, address)), 0), want)
	}
}

func TestALowerJumpIsSetAgainstTheFirst(t *testing.T) {
	answer := func(first, last float64) string {
		r := withHops(t, "", run.Hop{VZ: 268, Height: first}, run.Hop{VZ: 235.4, Stamina: 645.79, Height: last})[0].Run
		r.Summary.AverageSpeed, r.Summary.MinSpeed = 240, 180
		return Answer([]run.Run{r}, 0)
	}
	reads(t, answer(44.996, 34.634), "Hop 2 launches at 235.40 u/s with 646 ms of stamina left and rises 34.63 units. "+
		"The first hop rose 45.00 units. Speed averages 240.00 u/s, and is lowest at 180.00.")
	says(t, answer(45, 44.91), "rises 44.91 units. Speed")
	says(t, answer(45, 44.89), "The first hop rose 45.00 units.")
}

func TestRunsThatAllGoOnShareAFigureThatLooksTheSame(t *testing.T) {
	runs := runsOf(t, parse(t, "hops=1&b.fog=2"))
	runs[0].Summary.AverageSpeed, runs[1].Summary.AverageSpeed, runs[1].Summary.MinSpeed = 240.001, 239.999, 100
	reads(t, Answer(runs, 0), "Speed averages 240.00 u/s in each, "+
		"and is lowest at 250.00 u/s in A and 100.00 in B.")
	says(t, Answer(runsOf(t, parse(t, "hops=1&b.rise=50&c.fog=2")), 0), "rises 44.99 units in A and 44.99 in C.")
}
