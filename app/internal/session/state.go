package session

import (
	"fmt"
	"slices"

	"fuser2/internal/bridge"
	"fuser2/internal/link"
	"fuser2/internal/run"
	"fuser2/internal/story"
	"fuser2/internal/words"
	"fuser2/physics/scenario"
)

// State is a link and what follows from it. It never changes: an edit makes another.
type State struct {
	Link    link.Link
	Remark  Remark        // on the last edit
	Notices []link.Notice // on the address, until the first edit
	*Results

	idle map[string]string
}

// Results are the same pointer for as long as the scenarios are the same. Their
// frames last until the next Results, which take their place in memory.
type Results struct {
	Scenarios []scenario.Scenario
	Refusal   error // tells which limit the link or a run is past
	Runs      []run.Run
	Simulated []scenario.Result // the same, as sweeps and searches take them
}

func refused(l link.Link, why error) *Results {
	return &Results{Scenarios: bridge.Scenarios(l), Refusal: why}
}

func simulate(l link.Link, earlier *Results) *Results {
	r := &Results{Scenarios: bridge.Scenarios(l)}
	r.Simulated = make([]scenario.Result, len(r.Scenarios))
	if earlier != nil {
		if earlier.Refusal == nil && slices.Equal(earlier.Scenarios, r.Scenarios) {
			return earlier
		}
		copy(r.Simulated, earlier.Simulated)
	}
	for i, label := range words.Contrast(l.Scenarios()) {
		var err error
		if result := &r.Simulated[i]; result.Scenario != r.Scenarios[i] {
			*result, err = r.Scenarios[i].RunInto(result.Frames)
		}
		if err != nil && len(r.Scenarios) > 1 {
			return refused(l, fmt.Errorf("in scenario %s, %w", run.Letter(i), err))
		} else if err != nil {
			return refused(l, err)
		}
		r.Runs = append(r.Runs, bridge.Run(&r.Simulated[i], label))
	}
	return r
}

// Cases pairs the runs with their scenarios.
func (r *Results) Cases() []story.Case { return story.Cases(r.Runs, r.Scenarios) }

// Names are "A: standup", "B: normal".
func (r *Results) Names() (names []string) {
	for i := range r.Runs {
		names = append(names, run.Letter(i)+": "+r.Runs[i].Label)
	}
	return names
}

// Edited is the scenario that the controls change.
func (s *State) Edited() scenario.Scenario { return s.Scenarios[s.Link.Edited()] }

// WhyIdle tells why a key has no effect, or returns "".
func (s *State) WhyIdle(name string) string {
	why, known := s.idle[name]
	if !known {
		why = story.IdleKey(s.Link, s.Cases(), name).Text
		s.idle[name] = why
	}
	return why
}
