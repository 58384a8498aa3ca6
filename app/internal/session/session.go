// Package session holds what one calculator shows: a link, its results, and the
// reader's cursor and zoom. It knows nothing of the browser.
package session

import (
	"fmt"
	"slices"

	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

// Session is the state behind one calculator, embed or figure.
type Session struct {
	// Notices are about the address that was opened. The next edit clears them.
	Notices []scenario.Notice
	// Problem is about the last value typed.
	Problem *scenario.Notice
	// Revision changes whenever the results do.
	Revision int
	Cursor   Cursor

	link      scenario.Link
	scenarios []scenario.Scenario
	refusal   error
	results   []scenario.Result // may lag behind scenarios
	zoom      *[2]float64
}

// Open returns a session that shows an address.
func Open(address string) *Session {
	s := &Session{}
	s.Open(address)
	return s
}

// Open replaces the state with an address's.
func (s *Session) Open(address string) {
	link, notices, err := scenario.Parse(address)
	s.Replace(link)
	s.Notices, s.zoom, s.Cursor = notices, nil, Cursor{}
	if err != nil {
		s.refusal = err
		s.Revision++
	}
}

// Replace changes the link. Runs wait until someone asks for Results, so a
// burst of changes costs one.
func (s *Session) Replace(link scenario.Link) {
	scenarios := link.Scenarios()
	if s.refusal != nil || !slices.Equal(scenarios, s.scenarios) {
		s.Revision++
	}
	s.link, s.scenarios = link, scenarios
	s.Notices, s.Problem, s.refusal = nil, nil, nil
}

// Link is the current state.
func (s *Session) Link() scenario.Link { return s.link }

// Scenarios are the link's. Callers must not change them.
func (s *Session) Scenarios() []scenario.Scenario { return s.scenarios }

// Edited is the scenario that the controls change.
func (s *Session) Edited() *scenario.Scenario { return &s.scenarios[s.link.Edited()] }

// Results returns a result for each scenario, or nil if Refusal has a reason.
// They last until the next change, whose frames take their place in memory.
func (s *Session) Results() []scenario.Result {
	for i := 0; i < len(s.scenarios) && s.refusal == nil; i++ {
		if i == len(s.results) {
			s.results = append(s.results, scenario.Result{})
		}
		if s.results[i].Scenario == s.scenarios[i] {
			continue
		}
		s.results[i], s.refusal = s.scenarios[i].RunInto(s.results[i].Frames)
		if s.refusal != nil && len(s.scenarios) > 1 {
			s.refusal = fmt.Errorf("in scenario %s, %w", table.Letter(i), s.refusal)
		}
	}
	if s.refusal != nil {
		return nil
	}
	return s.results[:len(s.scenarios)]
}

// EditedResult is the result of Edited, or nil.
func (s *Session) EditedResult() *scenario.Result {
	if results := s.Results(); results != nil {
		return &results[s.link.Edited()]
	}
	return nil
}

// Refusal tells which limit the link or a run is past, if any.
func (s *Session) Refusal() error {
	s.Results()
	return s.refusal
}
