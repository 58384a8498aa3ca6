package scenario

import "fuser2/internal/strategy"

// Technique is how one hop is made. Its value is its letter in a pattern.
type Technique byte

// The techniques.
const (
	Normal     = Technique(strategy.Normal)
	Standup    = Technique(strategy.Standup)    // duck in the air, stand on landing
	StayDucked = Technique(strategy.StayDucked) // duck in the air, and keep the key down
	DoubleDuck = Technique(strategy.DoubleDuck) // a tap of duck in place of a jump
	WalkOff    = Technique(strategy.WalkOff)    // over an edge, with no jump
	End        = Technique(strategy.End)        // stands for the technique after the last hop

	// Deprecated: Use DoubleDuck, which is the same.
	Tap = DoubleDuck
)

// String names the technique in words.
func (t Technique) String() string { return strategy.Technique(t).String() }

// Ducks reports whether the technique presses duck in the air.
func (t Technique) Ducks() bool { return strategy.Technique(t).Ducks() }

// Move is one letter of a pattern, with the frames on the ground after that hop.
type Move struct {
	Technique Technique
	Fog       int // 0 leaves it to the scenario

	more strategy.Move // whatever else a pattern says of the hop
}

// Step is Move.
//
// Deprecated: Use Move. A step is a frame of the physics.
type Step = Move

func (m Move) inner() strategy.Move {
	m.more.Technique, m.more.Fog = strategy.Technique(m.Technique), m.Fog
	return m.more
}

func moveOf(m strategy.Move) Move {
	move := Move{Technique(m.Technique), m.Fog, m}
	move.more.Technique, move.more.Fog = 0, 0
	return move
}

// Moves returns one move for each hop: the pattern, repeated as needed. A
// pattern that cannot be read counts as normal hops. A Course gets 100 moves,
// and stops when it is done.
func (s *Scenario) Moves() []Move {
	return mapped(s.moves(), moveOf)
}

// Steps is Moves.
//
// Deprecated: Use Moves.
func (s *Scenario) Steps() []Move { return s.Moves() }

func (s *Scenario) moves() strategy.Pattern {
	pattern, ok := strategy.ParsePattern(s.Pattern)
	if !ok {
		pattern = strategy.Pattern{{Technique: strategy.Normal}}
	}
	if s.row() != nil {
		return pattern.Repeat(strategy.MaxMoves)
	}
	return pattern.Repeat(s.Hops)
}

// Following returns the technique after move i, or End.
func Following(moves []Move, i int) Technique {
	if i+1 == len(moves) {
		return End
	}
	return moves[i+1].Technique
}

// FormatPattern writes moves as a pattern, such as "s2n1".
func FormatPattern(moves []Move) string {
	return strategy.Pattern(mapped(moves, Move.inner)).String()
}

// mapped converts between the released types and the internal ones. It keeps nil.
func mapped[From, To any](items []From, convert func(From) To) []To {
	if items == nil {
		return nil
	}
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
