// Package session holds what one calculator shows: a link, its runs, and the
// reader's cursor and zoom. It knows nothing of the browser.
package session

import (
	"cmp"
	"slices"

	"fuser2/app/internal/story"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// Session is the state behind one calculator, embed or figure.
type Session struct {
	Time Time

	link    scenario.Link
	notices []link.Notice
	remark  Remark
	refusal error  // of the address
	draft   *draft // nil between gestures

	state   *State // nil until someone asks, so that a burst of changes costs one run
	results *Results
	tried   *tried // nil unless the visitor's own try is on the charts
}

func Open(address string) *Session {
	s := &Session{results: &Results{}}
	s.Time.state = s.State
	s.Visit(scenario.Link{}, address)
	return s
}

// Visit starts anew with an address of a page that shows home by itself.
func (s *Session) Visit(home scenario.Link, address string) {
	l, notices, err := home.Visit(address)
	if AsksAboutAJump(home) && !AsksAboutAJump(l) { // such a page shows nothing else
		l, _ = l.Set("panel", "jump")
	}
	s.replace(l)
	s.notices, s.refusal, s.tried = notices, err, nil
	s.Time.Reset()
}

// Show starts anew with a link of one scenario. No slider waits for it, so it may take longer at once than an edit.
func (s *Session) Show(l scenario.Link) {
	s.replace(l)
	s.tried = nil
	if l.Scenarios()[0].Cost() <= 3*mostAtOnce {
		s.RunHere()
	}
}

func (s *Session) replace(l scenario.Link) {
	if s.tried != nil && !s.tried.isFor(l) {
		s.tried = nil
	}
	s.link, s.notices, s.remark, s.refusal, s.draft, s.state = l, nil, Remark{}, nil, nil, nil
}

// Link is State's, without the cost of its runs.
func (s *Session) Link() scenario.Link { return s.link }

func (s *Session) State() *State {
	if s.state == nil {
		s.settle(s.results.Studies, false)
	}
	return s.state
}

// settle makes the state from the known studies. It runs the missing ones if they are short, or if it must.
func (s *Session) settle(known []scenario.Study, must bool) {
	s.state = &State{Link: s.link, Scenarios: s.link.Scenarios(), Remark: s.remark, Notices: s.notices, idle: map[string]story.Idle{}}
	switch scenarios, slots := s.state.Scenarios, wanted(s.state.Scenarios, known); {
	case s.refusal != nil:
		s.results = &Results{Refusal: s.refusal}
	case s.results.areOf(scenarios): // they stay
	case slots == nil || must:
		s.results = simulate(scenarios, known, slots != nil)
	case len(s.results.Runs) == len(scenarios): // the last results can stand in
		s.state.Wanted = slots
	default:
		s.state.Wanted, s.state.Results = slots, &Results{Refusal: ErrWaiting}
	}
	if s.state.Results == nil && s.state.Wanted == nil {
		s.results = s.results.labelled(s.link.Labels())
	}
	s.state.Planned = cmp.Or(s.state.Results, s.results)
	s.state.Results = s.withTry(s.state)
}

// An Arrival is a run that the worker has made. Naming package job here would bring package reflect into the first look.
type Arrival interface {
	IsOf(scenario.Scenario) bool
	Study() (scenario.Study, error)
}

// Receive gives a session the runs of its State's Wanted, each at its place. Those for an earlier link do no harm.
func Receive[A Arrival](s *Session, arrivals []A) {
	known, state := slices.Clone(s.results.Studies), s.State()
	for _, slot := range state.Wanted {
		if slot >= len(arrivals) || !arrivals[slot].IsOf(state.Scenarios[slot]) {
			continue
		}
		study, err := arrivals[slot].Study()
		if err != nil {
			s.results = refused(state.Scenarios, slot, err)
			break
		}
		known = append(known, study)
	}
	s.settle(known, false)
}

// RunHere makes the runs of a State's Wanted, however long that takes.
func (s *Session) RunHere() { s.settle(s.results.Studies, true) }

// ShowRuns puts runs that come from no scenario on the charts.
func (s *Session) ShowRuns(runs ...run.Run) {
	results := newResults(runs...)
	s.state = &State{Link: s.link, Results: results, Planned: results}
}

// State is a link and what follows from it. It never changes: an edit makes another.
type State struct {
	Link      scenario.Link
	Scenarios []scenario.Scenario
	Remark    Remark        // on the last edit
	Notices   []link.Notice // on the address, until the first edit
	// Wanted are the places of scenarios that are too long to run here. Until
	// Session.Receive has them, the Results are those of an earlier link.
	Wanted []int
	*Results

	// Planned are the runs of the scenarios. They are the Results too, unless one of those is the visitor's own try.
	Planned *Results
	idle    map[string]story.Idle
}

// Edited is the scenario that the controls change.
func (s *State) Edited() scenario.Scenario { return s.Scenarios[s.Link.Edited()] }

// IsTried reports whether the edited run is the visitor's own try.
func (s *State) IsTried() bool { return s.Results != s.Planned }

// WhyIdle tells why a key has no effect, or returns "".
func (s *State) WhyIdle(name string) string { return s.Idleness(name).Text }

// Idleness is WhyIdle with the range that it holds for.
func (s *State) Idleness(name string) story.Idle {
	idle, known := s.idle[name]
	if !known && s.Wanted == nil {
		idle = story.IdleKey(s.Link, s.Planned.Studies, name)
		s.idle[name] = idle
	}
	return idle
}
