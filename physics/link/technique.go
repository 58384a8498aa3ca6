package link

import "fuser2/physics/words"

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
	return words.Say("technique." + t.Name())
}

// Name is the technique's in the catalogue, such as "double-duck".
func (t Technique) Name() string { return techniqueNames[t] }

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
