package link

import (
	"strconv"
	"strings"

	"fuser2/physics/words"
)

// Technique is how one hop is made. Its value is its letter in a pattern.
type Technique byte

// The techniques, and End for the one after the last hop.
const (
	Normal     Technique = 'n'
	Standup    Technique = 's' // duck in the air, stand on landing
	StayDucked Technique = 'd' // duck in the air, and keep the key down
	DoubleDuck Technique = 't' // a tap of duck in place of a jump
	WalkOff    Technique = 'w' // over an edge, with no jump
	End        Technique = 0
)

// Techniques lists them all.
func Techniques() []Technique {
	return []Technique{Normal, Standup, StayDucked, DoubleDuck, WalkOff}
}

// String names the technique in words. It is empty for any other letter.
func (t Technique) String() string {
	if techniqueNames[t] == "" {
		return ""
	}
	return words.Say("technique." + techniqueNames[t])
}

// techniqueNames are those in the catalogue.
var techniqueNames = map[Technique]string{
	Normal: "normal", Standup: "standup", StayDucked: "stay-ducked", DoubleDuck: "double-duck", WalkOff: "walk-off",
}

// Letter is the technique as a pattern spells it.
func (t Technique) Letter() string {
	return string([]byte{byte(t)})
}

// Ducks reports whether the technique presses duck in the air.
func (t Technique) Ducks() bool {
	return t == Standup || t == StayDucked
}

// Jumps reports whether the technique presses jump.
func (t Technique) Jumps() bool {
	return t == Normal || t.Ducks()
}

// The limits of a pattern.
const (
	MaxMoves   = 100
	MaxFog     = 100
	MaxSetting = 30000 // of a move's duck, in ms, of its speeds, and of how early it is
)

// Jumpbug is the Fog that a pattern spells as 0: the hop ducks, and the next one stands up onto the ground and jumps in one frame.
const Jumpbug = -1

// Move is one letter of a pattern, with what that hop does otherwise than its scenario says. 0 leaves it to the scenario.
type Move struct {
	Technique Technique
	Fog       int  // frames on the ground after it, or Jumpbug
	ToEdge    bool // it then runs on to its block's edge
	DuckMs    int
	BrakeTo   int // units/s, before it strafes
	UpTo      int // units/s, at which it stops strafing
	Early     int // units before the edge, if this is the jump off a course's starting block
}

// Ducks reports whether the move presses duck in the air.
func (m Move) Ducks() bool {
	return m.Technique.Ducks() || m.DuckMs > 0 || m.Fog == Jumpbug
}

// setting is a number that a move spells after a mark.
type setting struct {
	mark  string
	value *int
}

func (m *Move) settings() [4]setting {
	return [4]setting{{"c", &m.DuckMs}, {"b", &m.BrakeTo}, {"v", &m.UpTo}, {"j", &m.Early}}
}

// Pattern is moves that repeat.
type Pattern []Move

// ParsePattern reads text such as "s2n1" or "sec650v299".
func ParsePattern(text string) (pattern Pattern, ok bool) {
	for text != "" {
		move := Move{Technique: Technique(text[0])}
		text, ok = move.read(text[1:])
		if !ok || len(pattern) == MaxMoves {
			return nil, false
		}
		pattern = append(pattern, move)
	}
	return pattern, len(pattern) > 0
}

// read takes what follows the move's letter, and returns the rest.
func (m *Move) read(text string) (rest string, ok bool) {
	ok = techniqueNames[m.Technique] != ""
	number := func(most int) int {
		after := strings.TrimLeft(text, digits)
		n, err := strconv.Atoi(text[:len(text)-len(after)])
		text, ok = after, ok && err == nil && n >= 1 && n <= most
		return n
	}
	if after, zero := strings.CutPrefix(text, "0"); zero && after == strings.TrimLeft(after, digits) {
		text, m.Fog = after, Jumpbug
	} else if text != "" && '0' <= text[0] && text[0] <= '9' {
		m.Fog = number(MaxFog)
	}
	text, m.ToEdge = strings.CutPrefix(text, "e")
	for _, s := range m.settings() {
		if after, marked := strings.CutPrefix(text, s.mark); marked {
			text = after
			*s.value = number(MaxSetting)
		}
	}
	return text, ok
}

// String is the reverse of ParsePattern.
func (p Pattern) String() string {
	var text []byte
	for _, move := range p {
		text = append(text, byte(move.Technique))
		if move.Fog != 0 {
			text = strconv.AppendInt(text, int64(max(move.Fog, 0)), 10)
		}
		if move.ToEdge {
			text = append(text, 'e')
		}
		for _, s := range move.settings() {
			if *s.value != 0 {
				text = strconv.AppendInt(append(text, s.mark...), int64(*s.value), 10)
			}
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

// LeadIn returns the double ducks that come before any other move.
func (p Pattern) LeadIn() Pattern {
	for i, move := range p {
		if move.Technique != DoubleDuck {
			return p[:i]
		}
	}
	return nil
}
