package scenario

import "fuser2/physics/link"

// Moves returns one move for each hop: the pattern, repeated as needed. A
// pattern that cannot be read counts as normal hops. A Course gets 100 moves,
// and stops when it is done.
func (s *Scenario) Moves() []Move {
	pattern, ok := link.ParsePattern(s.Pattern)
	if !ok {
		pattern = link.Pattern{{Technique: Normal}}
	}
	if s.blocks() != nil {
		return pattern.Repeat(link.MaxMoves)
	}
	return pattern.Repeat(s.Hops)
}

// Steps is Moves.
//
// Deprecated: Use Moves.
func (s *Scenario) Steps() []Move { return s.Moves() }

// Following returns the technique after move i, or End.
func Following(moves []Move, i int) Technique { return link.Pattern(moves).After(i) }

// FormatPattern writes moves as a pattern, such as "s2n1".
func FormatPattern(moves []Move) string { return link.Pattern(moves).String() }
