package session

import (
	"strings"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// Edit points the controls at a scenario.
func (s *Session) Edit(index int) {
	s.Set("edit", strings.ToLower(run.Letter(index)))
}

// Compare replaces the scenarios, and points the controls at one of them.
func (s *Session) Compare(edited int, scenarios ...scenario.Scenario) {
	s.replace(s.link.WithScenarios(scenarios...))
	s.Edit(edited)
}

// Add copies the edited scenario, for the reader to change.
func (s *Session) Add() {
	if count := s.link.Count(); count < link.MaxScenarios {
		s.replace(s.link.WithCopyOf(s.link.Edited()))
		s.Edit(count)
	}
}

// Remove drops the edited scenario, unless it is the only one.
func (s *Session) Remove() {
	i := s.link.Edited()
	s.replace(s.link.Without(i))
	s.Edit(max(i-1, 0))
}

// Follow makes a key of the edited scenario follow the first again.
func (s *Session) Follow(name string) {
	l, _ := s.link.Forget(s.link.Edited(), name).Mend()
	s.replace(l)
}

// SwapPartner is the scenario that Swap exchanges the edited one with: the first, or for the first the second.
func SwapPartner(l scenario.Link) int {
	if l.Edited() == 0 {
		return min(1, l.Count()-1)
	}
	return 0
}

// Swap exchanges two scenarios. The controls stay with the one that they were editing.
func (s *Session) Swap() {
	scenarios, i, j := s.link.Scenarios(), s.link.Edited(), SwapPartner(s.link)
	scenarios[i], scenarios[j] = scenarios[j], scenarios[i]
	s.Compare(j, scenarios...)
}
