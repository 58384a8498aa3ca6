package session

import (
	"slices"
	"strings"

	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

// Set changes an option, or a key of the edited scenario. A value that is not
// allowed becomes the nearest that is, and sets Problem.
func (s *Session) Set(key, text string) {
	link, problem := s.link.Set(s.qualified(key), text)
	if (key == "sweep.x" || key == "sweep.y") && link.Option(key) != s.link.Option(key) {
		link, _ = link.Set(key+"min", "") // the range was the old key's
		link, _ = link.Set(key+"max", "")
	}
	s.Replace(link)
	if s.Problem = problem; problem != nil {
		problem.Key = key
	}
}

// Allows reports whether Set would take the text as it is.
func (s *Session) Allows(key, text string) bool {
	_, problem := s.link.Set(s.qualified(key), text)
	return problem == nil
}

func (s *Session) qualified(key string) string {
	if _, isParam := scenario.LookupParam(key); isParam {
		return scenario.Key(s.link.Edited(), key)
	}
	return key
}

// Edit points the controls at a scenario.
func (s *Session) Edit(index int) {
	s.Set("edit", strings.ToLower(table.Letter(index)))
}

// Compare replaces the scenarios, and points the controls at one of them.
func (s *Session) Compare(edited int, scenarios ...scenario.Scenario) {
	s.Replace(s.link.WithScenarios(scenarios...))
	s.Edit(edited)
}

// OwnKeys are those in which the edited scenario does not follow the first.
func (s *Session) OwnKeys() (own []scenario.Param) {
	edited := s.link.Edited()
	if edited == 0 {
		return nil
	}
	written := s.link.String() // which leaves out what only follows from another game
	for _, p := range scenario.Params() {
		if p.Text(s.Edited()) != p.Text(&s.scenarios[0]) && strings.Contains(written, "&"+scenario.Key(edited, p.Key)+"=") {
			own = append(own, p)
		}
	}
	return own
}

// Add copies the edited scenario, for the reader to change.
func (s *Session) Add() {
	if len(s.scenarios) < scenario.MaxScenarios {
		s.Compare(len(s.scenarios), append(slices.Clone(s.scenarios), *s.Edited())...)
	}
}

// Remove drops the edited scenario, unless it is the only one.
func (s *Session) Remove() {
	if i := s.link.Edited(); len(s.scenarios) > 1 {
		s.Compare(max(i-1, 0), slices.Delete(slices.Clone(s.scenarios), i, i+1)...)
	}
}

// SwapPartner is the scenario that Swap exchanges the edited one with: the first, or for the first the second.
func (s *Session) SwapPartner() int {
	if s.link.Edited() == 0 {
		return min(1, len(s.scenarios)-1)
	}
	return 0
}

// Swap exchanges two scenarios. The controls stay with the one that they were editing.
func (s *Session) Swap() {
	scenarios, i, j := slices.Clone(s.scenarios), s.link.Edited(), s.SwapPartner()
	scenarios[i], scenarios[j] = scenarios[j], scenarios[i]
	s.Compare(j, scenarios...)
}

// ChangeHop changes one hop of the edited scenario's pattern and no other.
func (s *Session) ChangeHop(index int, change func(*scenario.Move)) {
	steps := s.Edited().Moves()
	change(&steps[index])
	period := 1
	for !slices.Equal(steps[period:], steps[:len(steps)-period]) {
		period++
	}
	s.Set("pattern", scenario.FormatPattern(steps[:period]))
}
