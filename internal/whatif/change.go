// Package whatif replays a recorded jump, and the hop before it, with the
// player's own commands and one thing changed.
package whatif

import (
	"math"
	"slices"

	"fuser2/internal/jumpstats"
	"fuser2/internal/link"
	"fuser2/internal/review"
)

// Change is the one thing that differs. The zero Change changes nothing.
type Change struct {
	What What
	To   float64
}

// What is a kind of change, as a link spells it.
type What string

// The kinds of change.
const (
	Nothing   What = ""
	Fog       What = "fog"       // To frames on the ground before the jump
	OtherHop  What = "hop"       // a standup for a normal hop before the jump, or the reverse
	Duck      What = "duck"      // To ms after the jump's take-off
	Prestrafe What = "prestrafe" // To units/s
	Strafing  What = "strafing"  // the best angle in each frame of the jump
	NoStamina What = "stamina"
)

// Option describes a kind of change. Its Domain is Numeric if it takes a value.
type Option struct {
	What  What
	Label string
	link.Domain
}

// Options is part of the format of clip links, like a scenario's keys.
var Options = []Option{
	{Nothing, "Nothing", link.Domain{}},
	{Fog, "Frames on the ground", link.Domain{Min: 1, Max: 20, Grain: 1, Unit: "frames"}},
	{OtherHop, "The hop before it", link.Domain{}},
	{Duck, "Duck timing", link.Domain{Max: 3000, Unit: "ms"}},
	{Prestrafe, "Prestrafe", link.Domain{Max: 2000, Unit: "u/s"}},
	{Strafing, "Perfect strafing", link.Domain{}},
	{NoStamina, "No stamina", link.Domain{}},
}

// Option returns the description of a kind, or nil for an unknown one.
func (w What) Option() *Option {
	if i := slices.IndexFunc(Options, func(o Option) bool { return o.What == w }); i >= 0 {
		return &Options[i]
	}
	return nil
}

// AppliesTo reports whether a jump has what the change is about, and the physics explains that.
func (w What) AppliesTo(v *review.Review, j *jumpstats.Jump) bool {
	switch w {
	case Fog:
		return j.Before != nil && firstFrame(v, j) <= j.Before.Last+1
	case OtherHop:
		return j.Before != nil && j.Before.Jumped && firstFrame(v, j) == j.Before.First
	case NoStamina:
		return v.Run.Settings.HasStamina()
	default:
		return true
	}
}

// Suggested returns a change of this kind that is worth trying first.
func (w What) Suggested(v *review.Review, j *jumpstats.Jump) Change {
	switch w {
	case Fog:
		if j.Cropped || j.Fog == 1 {
			return Change{w, float64(min(j.Fog+1, 20))}
		}
		return Change{w, 1}
	case Duck:
		airMs := v.Run.Frames[j.Landing].StartMs() - v.Run.Frames[j.Frame].StartMs()
		return Change{w, float64(min(airMs*3/4/10*10, 3000))}
	case Prestrafe:
		return Change{w, min(max(math.Ceil(v.Run.Settings.CapLimit())-1, 0), 2000)}
	default:
		return Change{What: w}
	}
}
