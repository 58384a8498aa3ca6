package session

import (
	"fuser2/app/internal/story"
	"fuser2/physics/link"
	"fuser2/physics/scenario"
)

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

	idle map[string]string
}

// Edited is the scenario that the controls change.
func (s *State) Edited() scenario.Scenario { return s.Scenarios[s.Link.Edited()] }

// WhyIdle tells why a key has no effect, or returns "".
func (s *State) WhyIdle(name string) string {
	why, known := s.idle[name]
	if !known && s.Wanted == nil {
		why = story.IdleKey(s.Link, s.Studies, name).Text
		s.idle[name] = why
	}
	return why
}
