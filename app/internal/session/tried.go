package session

import (
	"slices"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// tried is what the visitor did with one scenario's player. It stands in for that scenario's run until a scenario changes.
type tried struct {
	study     scenario.Study
	slot      int
	scenarios []scenario.Scenario

	among, results *Results // the planned runs, and the same with the try in its place
}

func (t *tried) isFor(l scenario.Link) bool {
	return t.slot == l.Edited() && slices.Equal(t.scenarios, l.Scenarios())
}

// ShowTry puts a run of the visitor's own in the place of the edited scenario's.
func (s *Session) ShowTry(r run.Run) {
	now := s.State()
	r.Label = words.Say("results.tried")
	study := scenario.Study{Run: r, Scenario: now.Edited(), Known: &scenario.Findings{}}
	study.Scenario.Pattern = link.Normal.Letter() // the scenario's own says nothing of what the visitor meant to do
	s.tried, s.state = &tried{study: study, slot: now.Link.Edited(), scenarios: now.Scenarios}, nil
	s.Time.Reset()
}

// DropTry brings the scenario's own run back.
func (s *Session) DropTry() { s.tried, s.state = nil, nil }

func (s *Session) withTry(state *State) *Results {
	t := s.tried
	if t == nil || state.Planned.Runs == nil {
		return state.Planned
	}
	if t.among != state.Planned {
		t.among, t.results = state.Planned, newResults(slices.Clone(state.Planned.Runs)...)
		t.results.Studies = slices.Clone(state.Planned.Studies)
		t.results.Runs[t.slot], t.results.Studies[t.slot] = t.study.Run, t.study
	}
	return t.results
}
