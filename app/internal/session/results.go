package session

import (
	"errors"
	"slices"
	"sync/atomic"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// Results are the same pointer for as long as the scenarios are the same. Their
// frames last until the next Results, which take their place in memory.
type Results struct {
	// serial comes first, so that a deep comparison of two, which go-app and the charts make, ends before the frames.
	serial  int64
	Refusal error // tells which limit the link or a run is past, or is ErrWaiting
	Runs    []run.Run
	Studies []scenario.Study // the same, if they come from scenarios

	refused []scenario.Scenario
}

var made atomic.Int64

func newResults(runs ...run.Run) *Results { return &Results{serial: made.Add(1), Runs: runs} }

// ErrWaiting stands for results that are still to come, where no earlier ones can.
var ErrWaiting = errors.New("this is a long run, and it is being worked out")

// mostAtOnce is the scenario.Cost that a page may take on within one event: about 20 ms.
const mostAtOnce = 70_000

func (r *Results) areOf(scenarios []scenario.Scenario) bool {
	return slices.Equal(r.refused, scenarios) ||
		slices.EqualFunc(r.Studies, scenarios, func(c scenario.Study, s scenario.Scenario) bool { return c.Scenario == s })
}

func find(cases []scenario.Study, s scenario.Scenario) int {
	return slices.IndexFunc(cases, func(c scenario.Study) bool { return c.Scenario == s })
}

// wanted returns the places of the scenarios that are not among some cases, if they cost too much together.
func wanted(scenarios []scenario.Scenario, known []scenario.Study) (slots []int) {
	cost := 0.0
	for i, s := range scenarios {
		if find(known, s) < 0 && slices.Index(scenarios, s) == i {
			slots, cost = append(slots, i), cost+s.Cost()
		}
	}
	if cost <= mostAtOnce {
		return nil
	}
	return slots
}

// simulate runs the scenarios that are not among the known cases, over the frames of those that are no longer needed.
// Long ones get an outline, as from the worker, so that they are drawn alike whoever made them.
func simulate(scenarios []scenario.Scenario, known []scenario.Study, long bool) *Results {
	var spare [][]run.Frame
	for i, c := range known {
		if !slices.Contains(scenarios, c.Scenario) && find(known, c.Scenario) == i {
			spare = append(spare, c.Frames)
		}
	}
	r := newResults()
	for i, label := range scenario.Labels(scenarios) {
		if find(known, scenarios[i]) < 0 {
			var frames []run.Frame
			if len(spare) > 0 {
				frames, spare = spare[0], spare[1:]
			}
			result, err := scenarios[i].RunInto(frames)
			if err != nil {
				return refused(scenarios, i, err)
			}
			made := result.Study()
			if long {
				made.Outline = run.Outline(made.Frames)
			}
			known = append(slices.Clip(known), made)
		}
		c := known[find(known, scenarios[i])]
		c.Label = label
		r.Runs, r.Studies = append(r.Runs, c.Run), append(r.Studies, c)
	}
	return r
}

func refused(scenarios []scenario.Scenario, slot int, why error) *Results {
	if len(scenarios) > 1 {
		why = refusalIn{slot, why}
	}
	return &Results{Refusal: why, refused: scenarios}
}

// refusalIn names the scenario that is refused.
type refusalIn struct {
	slot int
	why  error
}

func (r refusalIn) Error() string { return "in scenario " + run.Letter(r.slot) + ", " + r.why.Error() }
func (r refusalIn) Unwrap() error { return r.why }

// Names are "A: standup", "B: normal".
func (r *Results) Names() (names []string) {
	for i := range r.Runs {
		names = append(names, run.Letter(i)+": "+r.Runs[i].Label)
	}
	return names
}
