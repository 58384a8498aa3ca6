package strategy

import (
	"strconv"
	"strings"
)

// The limits of a pattern.
const (
	MaxMoves = 100
	MaxFog   = 100
)

// Technique is how one hop is made. Its value is its letter in a pattern.
type Technique byte

// The techniques, and End for the one after the last hop.
const (
	Normal     Technique = 'n'
	Standup    Technique = 's' // duck in the air, stand on landing
	StayDucked Technique = 'd' // duck in the air, and keep the key down
	DoubleDuck Technique = 't' // a tap of duck in place of a jump
	End        Technique = 0
)

// Techniques lists them all.
func Techniques() []Technique {
	return []Technique{Normal, Standup, StayDucked, DoubleDuck}
}

// String names the technique in words.
func (t Technique) String() string {
	return techniqueNames[t]
}

var techniqueNames = map[Technique]string{
	Normal: "normal", Standup: "standup", StayDucked: "stay ducked", DoubleDuck: "double duck",
}

// Letter is the technique as a pattern spells it.
func (t Technique) Letter() string {
	return string([]byte{byte(t)})
}

// Ducks reports whether the technique presses duck in the air.
func (t Technique) Ducks() bool {
	return t == Standup || t == StayDucked
}

// Move is one letter of a pattern, with the frames on the ground after that hop.
type Move struct {
	Technique Technique
	Fog       int // 0 leaves it to the Style
}

// Pattern is moves that repeat.
type Pattern []Move

// ParsePattern reads text such as "s2n1".
func ParsePattern(text string) (pattern Pattern, ok bool) {
	for text != "" {
		move := Move{Technique: Technique(text[0])}
		if move.Technique.String() == "" || len(pattern) == MaxMoves {
			return nil, false
		}
		rest := strings.TrimLeft(text[1:], "0123456789")
		if digits := text[1 : len(text)-len(rest)]; digits != "" {
			fog, err := strconv.Atoi(digits)
			if err != nil || fog < 1 || fog > MaxFog {
				return nil, false
			}
			move.Fog = fog
		}
		pattern, text = append(pattern, move), rest
	}
	return pattern, len(pattern) > 0
}

// String is the reverse of ParsePattern.
func (p Pattern) String() string {
	var text []byte
	for _, move := range p {
		text = append(text, byte(move.Technique))
		if move.Fog != 0 {
			text = strconv.AppendInt(text, int64(move.Fog), 10)
		}
	}
	return string(text)
}

// Repeat returns a move for each of some hops.
func (p Pattern) Repeat(hops int) Pattern {
	moves := make(Pattern, hops)
	for i := range moves {
		moves[i] = p[i%len(p)]
	}
	return moves
}

// After returns the technique after move i, or End.
func (p Pattern) After(i int) Technique {
	if i+1 == len(p) {
		return End
	}
	return p[i+1].Technique
}
