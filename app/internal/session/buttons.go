package session

import (
	"slices"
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
	l := s.link
	for slot := range link.MaxScenarios { // the names were those of other scenarios
		l, _ = l.Set(link.NameIn(slot, "name"), "")
	}
	s.replace(l.WithScenarios(scenarios...))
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
	partner := SwapPartner(s.link)
	s.replace(s.link.Swapped(s.link.Edited(), partner))
	s.Edit(partner)
}

// NextTechnique steps one hop of the edited scenario through the techniques.
func (s *Session) NextTechnique(hop int) {
	s.changeHop(hop, func(moves link.Pattern, _ int) {
		all := link.Techniques()
		moves[hop].Technique = all[(slices.Index(all, moves[hop].Technique)+1)%len(all)]
	})
}

// NextFog steps one hop's frames on the ground up from the scenario's own, through
// 1 to 5 and any others in the pattern, and back to following the scenario.
func (s *Session) NextFog(hop int) {
	s.changeHop(hop, func(moves link.Pattern, common int) {
		fogs := []int{1, 2, 3, 4, 5}
		for _, move := range moves {
			fogs = append(fogs, max(move.Fog, 1))
		}
		slices.Sort(fogs)
		fogs = slices.Compact(fogs)
		above, _ := slices.BinarySearch(fogs, common+1)
		cycle := slices.Concat([]int{0}, fogs[above:], fogs[:above])
		moves[hop].Fog = cycle[(slices.Index(cycle, moves[hop].Fog)+1)%len(cycle)]
	})
}

// changeHop changes one hop and no other. It works on whole repeats of the
// pattern, so that the moves past the last hop are kept too.
func (s *Session) changeHop(hop int, change func(moves link.Pattern, fog int)) {
	values := s.link.Values(s.link.Edited())
	pattern, _ := link.ParsePattern(values.Of("pattern"))
	repeats := (max(int(values.Number("hops")), hop+1) + len(pattern) - 1) / len(pattern)
	moves := pattern.Repeat(min(repeats*len(pattern), link.MaxMoves))
	change(moves, int(values.Number("fog")))
	period := 1
	for len(moves)%period != 0 || !slices.Equal(moves[period:], moves[:len(moves)-period]) {
		period++
	}
	s.Set("pattern", moves[:period].String())
}
