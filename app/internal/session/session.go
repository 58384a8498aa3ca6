// Package session holds what one calculator shows: a link, its runs, and the
// reader's cursor and zoom. It knows nothing of the browser.
package session

import (
	"fuser2/internal/link"
	"fuser2/internal/run"
)

// Session is the state behind one calculator, embed or figure.
type Session struct {
	Time Time

	link    link.Link
	notices []link.Notice
	remark  Remark
	refusal error  // of the address
	draft   *draft // nil between gestures

	state   *State // nil until someone asks, so that a burst of changes costs one run
	results *Results
}

// Open returns a session that shows an address.
func Open(address string) *Session {
	s := &Session{}
	s.Time.state = s.State
	s.Visit(link.Link{}, address)
	return s
}

// Visit starts anew with an address of a page that shows home by itself.
func (s *Session) Visit(home link.Link, address string) {
	l, notices, err := home.Visit(address)
	s.replace(l)
	s.notices, s.refusal, s.Time = notices, err, Time{state: s.State}
}

func (s *Session) replace(l link.Link) {
	s.link, s.notices, s.remark, s.refusal, s.draft, s.state = l, nil, Remark{}, nil, nil, nil
}

// Link is State's, without the cost of its runs.
func (s *Session) Link() link.Link { return s.link }

// State returns what there is to show.
func (s *Session) State() *State {
	if s.state == nil {
		if s.refusal != nil {
			s.results = refused(s.link, s.refusal)
		} else {
			s.results = simulate(s.link, s.results)
		}
		s.state = &State{Link: s.link, Remark: s.remark, Notices: s.notices, Results: s.results, idle: map[string]string{}}
	}
	return s.state
}

// showRuns puts runs that come from no scenario on the charts.
func (s *Session) showRuns(runs ...run.Run) {
	s.state = &State{Link: s.link, Results: &Results{Runs: runs}}
}
