package scenario

import (
	"strconv"
	"strings"
)

const (
	maxHops = 100
	maxFog  = 100
)

// Technique is how one hop is made. Its value is its letter in a pattern.
type Technique byte

// The techniques.
const (
	Normal     Technique = 'n'
	Standup    Technique = 's' // duck in the air, stand on landing
	StayDucked Technique = 'd' // duck in the air, and keep the key down
	Tap        Technique = 't' // a double duck in place of a jump
)

// String names the technique in words.
func (t Technique) String() string {
	return techniqueNames[t]
}

var techniqueNames = map[Technique]string{
	Normal: "normal", Standup: "standup", StayDucked: "stay ducked", Tap: "double duck",
}

// Ducks reports whether the technique presses duck in the air.
func (t Technique) Ducks() bool {
	return t == Standup || t == StayDucked
}

// Step is one letter of a pattern, with the frames on the ground after that hop.
type Step struct {
	Technique Technique
	Fog       int // 0 leaves it to the scenario
}

// Steps returns one step for each hop: the pattern, repeated as needed. A
// pattern that cannot be read counts as normal hops.
func (s *Scenario) Steps() []Step {
	pattern, ok := parsePattern(s.Pattern)
	if !ok {
		pattern = []Step{{Technique: Normal}}
	}
	steps := make([]Step, s.Hops)
	for i := range steps {
		steps[i] = pattern[i%len(pattern)]
	}
	return steps
}

// FormatPattern writes steps as a pattern, such as "s2n1".
func FormatPattern(steps []Step) string {
	var text []byte
	for _, step := range steps {
		text = append(text, byte(step.Technique))
		if step.Fog != 0 {
			text = strconv.AppendInt(text, int64(step.Fog), 10)
		}
	}
	return string(text)
}

func parsePattern(text string) (steps []Step, ok bool) {
	for text != "" {
		step := Step{Technique: Technique(text[0])}
		if step.Technique.String() == "" || len(steps) == maxHops {
			return nil, false
		}
		rest := strings.TrimLeft(text[1:], "0123456789")
		if digits := text[1 : len(text)-len(rest)]; digits != "" {
			fog, err := strconv.Atoi(digits)
			if err != nil || fog < 1 || fog > maxFog {
				return nil, false
			}
			step.Fog = fog
		}
		steps, text = append(steps, step), rest
	}
	return steps, len(steps) > 0
}
