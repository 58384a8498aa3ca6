package session

import (
	"slices"

	"fuser2/physics/link"
)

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
