package review

import (
	"cmp"
	"slices"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Change is the one thing that differs. The zero Change changes nothing.
type Change struct {
	What What
	To   float64
}

// What is a kind of change, as a link spells it.
type What string

const (
	NoChange        What = ""
	ChangeFog       What = "fog"       // To frames on the ground before the jump
	ChangeHop       What = "hop"       // a standup for a normal hop before the jump, or the reverse
	ChangeDuck      What = "duck"      // To ms after the jump's take-off
	ChangePrestrafe What = "prestrafe" // To units/s
	ChangeStrafing  What = "strafing"  // the best angle in each frame of the jump
	ChangeStamina   What = "stamina"
)

// ChangeOption describes a kind of change. Its Domain is Numeric if it takes a value.
type ChangeOption struct {
	What What
	link.Domain
}

func (o ChangeOption) Label() string {
	return words.Say("whatif.change." + cmp.Or(string(o.What), "none"))
}

// ChangeOptions is part of the format of clip links, like a scenario's keys.
var ChangeOptions = []ChangeOption{
	{NoChange, link.Domain{}},
	{ChangeFog, link.Domain{Min: 1, Max: 20, Step: 1, Unit: "frames"}},
	{ChangeHop, link.Domain{}},
	{ChangeDuck, link.Domain{Max: 3000, Unit: "ms"}},
	{ChangePrestrafe, link.Domain{Max: 2000, Unit: "u/s"}},
	{ChangeStrafing, link.Domain{}},
	{ChangeStamina, link.Domain{}},
}

// Option returns the description of a kind, or nil for an unknown one.
func (w What) Option() *ChangeOption {
	if i := slices.IndexFunc(ChangeOptions, func(o ChangeOption) bool { return o.What == w }); i >= 0 {
		return &ChangeOptions[i]
	}
	return nil
}

// AppliesTo reports whether a jump has what the change is about, and the physics explains that.
func (w What) AppliesTo(v *Review, j *run.Jump) bool {
	if f := v.found; f != nil && f.Played && f.change().What == w {
		return true // it did on the map
	}
	switch w {
	case ChangeFog:
		return j.Before != nil && replayStart(v, j) <= j.Before.Last+1
	case ChangeHop:
		return j.Before != nil && j.Before.Jumped && replayStart(v, j) == j.Before.First
	case ChangeStamina:
		return v.Run.Settings.HasStamina() && j.Kind != run.LadderJump
	case ChangePrestrafe:
		return j.Kind != run.LadderJump
	default:
		return true
	}
}
