package session

import (
	"errors"
	"slices"
	"sync/atomic"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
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

var lastSerial atomic.Int64

func newResults(runs ...run.Run) *Results { return &Results{serial: lastSerial.Add(1), Runs: runs} }

// ErrWaiting stands for results that are still to come, where no earlier ones can.
var ErrWaiting = words.Error("results.waiting")

// mostFrames is the limit behind scenario.ErrTooLong. A test keeps the two equal.
const mostFrames = 200_000

// mostAtOnce is the scenario.Cost that a page may take on within one event: about 20 ms.
const mostAtOnce = 70_000

func (r *Results) areOf(scenarios []scenario.Scenario) bool {
	return slices.Equal(r.refused, scenarios) ||
		slices.EqualFunc(r.Studies, scenarios, func(study scenario.Study, s scenario.Scenario) bool { return study.Scenario == s })
}

func find(studies []scenario.Study, s scenario.Scenario) int {
	return slices.IndexFunc(studies, func(study scenario.Study) bool { return study.Scenario == s })
}

// wanted returns the places of the scenarios that are not among the known studies, if they cost too much together.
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

// simulate runs the scenarios that are not among the known studies, and reuses the frames of those no longer needed.
// Long ones get an outline, as from the worker, so that they are drawn alike whoever made them.
func simulate(scenarios []scenario.Scenario, known []scenario.Study, long bool) *Results {
	var spare [][]run.Frame
	for i, study := range known {
		if !slices.Contains(scenarios, study.Scenario) && find(known, study.Scenario) == i {
			spare = append(spare, study.Frames)
		}
	}
	r := newResults()
	for i := range scenarios {
		if find(known, scenarios[i]) < 0 {
			var frames []run.Frame
			if len(spare) > 0 {
				frames, spare = spare[0], spare[1:]
			}
			result, err := scenarios[i].RunInto(frames)
			if err != nil {
				return refused(scenarios, i, err)
			}
			study := result.Study()
			if long {
				study.Outline = run.Outline(study.Frames)
			}
			known = append(slices.Clip(known), study)
		}
		study := known[find(known, scenarios[i])]
		r.Runs, r.Studies = append(r.Runs, study.Run), append(r.Studies, study)
	}
	return r
}

// labelled returns the results with other labels, or themselves if they have those.
func (r *Results) labelled(labels []string) *Results {
	if r.Studies == nil || slices.EqualFunc(r.Runs, labels, func(r run.Run, label string) bool { return r.Label == label }) {
		return r
	}
	named := newResults(slices.Clone(r.Runs)...)
	named.Studies = slices.Clone(r.Studies)
	for i, label := range labels {
		named.Runs[i].Label, named.Studies[i].Label = label, label
	}
	return named
}

// refused names the scenario whose run is too long, if there are several.
func refused(scenarios []scenario.Scenario, slot int, why error) *Results {
	if len(scenarios) > 1 && errors.Is(why, scenario.ErrTooLong) {
		why = words.Error("results.too-long", "letter", run.Letter(slot), "frames", mostFrames)
	}
	return &Results{Refusal: why, refused: scenarios}
}

// Names are "A: standup", "B: normal".
func (r *Results) Names() (names []string) {
	for i := range r.Runs {
		names = append(names, words.Say("results.name", "letter", run.Letter(i), "label", r.Runs[i].Label))
	}
	return names
}
