package story

import (
	"strings"
	"testing"

	"fuser2/physics/reach"
	"fuser2/physics/solve"
)

func goOn(float64) bool { return true }

func TestReachSpeaksOfTheScenariosOwnHops(t *testing.T) {
	for address, parts := range map[string][]string{
		"hops=4&pattern=s&duck=100&rise=52&speed=280&air=cap&reach.gap=100&reach.rise=52": {"Yes with hop 1.", "No with hop 2: the far side is too high", "fails at hop 2"},
		"hops=2&pattern=tn&speed=275&air=best&reach.gap=275":                              {"Yes with hop 2.", "8 over the highest (god, 267) for a count jump"},
		"hops=6&speed=299.9&air=cap&reach.gap=255":                                        {"Yes with hops 1 and 2.", "No with hops 3 to 6.", "0.79 short"},
		"hops=1&speed=275&air=best&reach.gap=265":                                         {"10 over the highest (god, 255) for a long jump", "a machine's perfect strafing"},
		"hops=1&speed=275&air=human&reach.gap=246&fps=125":                                {"“pro” for a long jump", "which this is not", "skilled human strafing (an estimate"},
		"hops=1&headroom=10&reach.gap=100&reach.rise=50":                                  {"too high", "The ceiling is level"},
		"hops=1&air=best&stamina=1000&speed=240":                                          {"No with hop 1.", "210.75", "a prestrafe of 295.10 u/s, or by running on"},
		"hops=1&reach.rise=-600&reach.gap=400":                                            {"No with hop 1: the player gets there, but the fall kills.", "no air strafing"},
		"hops=1&runup=1000":                                                               {"The run-up has no edge friction"},
		"hops=1&reach.rise=-300&reach.gap=200":                                            {"Yes with hop 1.", "The landing costs"},
	} {
		l := parse(t, address)
		s := l.Scenarios()[0]
		check, _ := reach.Of(s, reach.TargetOf(l), goOn)
		text := strings.Join(Gap(s, &check), " ")
		says(t, text, parts...)
		wellFormed(t, text)
	}
}

func TestOnlyAProofSaysThatARowCannotBeDone(t *testing.T) {
	for address, parts := range map[string][]string{
		"course=g175l32g175l32&air=best":      {"Yes, this row can be done with a machine's", "is the hardest", "makes it is beginner"},
		"course=g150l64":                      {"with no air strafing", "needs no air strafing"},
		"course=g100l32r62&air=best":          {"40.50 units to spare in gap, or 1.02 in height"},
		"course=g265l32&speed=275&air=best":   {"Yes", "not even expert"},
		"course=g265l32&speed=275&air=human":  {"No plan was found with skilled", "short of block 1", "One was found for a machine's"},
		"course=g272l32&speed=275&air=best":   {"No plan was found", "0.62 units short of block 1", "does not prove"},
		"course=g290l32&speed=275&air=best":   {"cannot be done from the edge at 275 u/s", "290.00", "count jump"},
		"course=g100l32":                      {"overshoots block 1", "cannot brake", "makes it is beginner"},
		"course=g0l64r70&air=best&pattern=ts": {"cannot be done", "gets no further than the starting block"},
		"course=g90l32r55&stamina=1300":       {"No plan was found", "too low for block 1"},
		"course=g100l32r-10.3g100l32r74.4":    {"Block 2 is 64.10 higher"},
		"course=g150l32g100l32r64":            {"cannot be done. Block 2 is 64.00 higher", "63.04"},
	} {
		s := parse(t, address).Scenarios()[0]
		r, _ := solve.PlanRoute(s, goOn)
		text := strings.Join(Route(s, &r), " ")
		says(t, text, parts...)
		wellFormed(t, text)
	}
}

func TestTheAnswerSaysHowACourseEnds(t *testing.T) {
	for address, want := range map[string]string{
		"course=g150l64":                       "The run gets to the last block, number 1.",
		"course=g100l32":                       "hop 1, which overshoots block 1 by 35.50",
		"course=g150l32g150l32&fog=30":         "runs off block 1 before the next",
		"course=g150l64&b.course=g210l64":      "B fails at hop 1, which falls 10.27 units short of block 1. In A: The run gets to the last block",
		"course=g100l32&pattern=t":             "runs off the starting block before its double duck",
		"course=g10l100r70&air=best&pattern=s": "drifts off the side of the starting block",
		"course=g150l32r40&pattern=sc550":      "hits the side of block 1",
		"hops=3&rise=-30&headroom=1":           "hop 1, which never leaves the ground",
		"hops=1&pattern=w&drop=40":             "walks off an edge, and falls for 310 ms",
	} {
		says(t, Answer(runsOf(t, parse(t, address))), want)
	}
}

func TestTimingsAreThoseThatRunsBearOut(t *testing.T) {
	says(t, strings.Join(Timings(play(t, "hops=1")), " "), "back at 245 u/s in 780 ms")
	says(t, strings.Join(Timings(play(t, "hops=4&pattern=s")), " "), "from 671 to 730 ms in hop 1", "from 581 to 650 ms in hops 3 and 4")
	for release, ducked := range map[string]bool{"670": false, "671": true, "730": true} {
		if hop := play(t, "hops=1&pattern=s&release="+release)[0].LastHop(); hop.LandDucked != ducked {
			t.Errorf("a release at %s gives %+v", release, hop)
		}
	}
}
