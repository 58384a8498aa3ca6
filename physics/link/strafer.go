package link

import "fuser2/physics/words"

// Hand is a person's way to strafe: A and D by turns, and a mouse that swings
// from side to side. It is an estimate, fitted to one recorded jump.
type Hand struct {
	Strafes int     // in a jump
	Turn    float64 // degrees a second: the mouse's top speed
	Switch  float64 // ms with no key between two strafes
}

// Skill is a Hand with a name.
type Skill struct {
	Name string // in the catalogue and in JSON
	Hand
}

// Skills are from the least to the greatest.
var Skills = [...]Skill{{"beginner", Hand{3, 150, 50}}, {"skilled", Hand{6, 300, 30}}, {"expert", Hand{8, 430, 10}}}

// Hand returns the keys of a human strafer.
func (v *Values) Hand() Hand {
	return Hand{int(v.Number("strafes")), v.Number("turn"), v.Number("switch")}
}

// Skill is the name of the one of Skills that has this hand, or "none".
func (h Hand) Skill() string {
	for _, skill := range Skills {
		if skill.Hand == h {
			return skill.Name
		}
	}
	return "none"
}

// Describe names a human strafer by its skill and its keys, and says that it is an estimate.
func (h Hand) Describe() string {
	return words.Say("strafer.human", "skill", h.Skill(), "strafes", h.Strafes, "turn", h.Turn, "switch", h.Switch)
}

// Strafer says who strafes in a scenario, as in "with no air strafing".
func Strafer(v Values) string {
	switch air, sync := v.Of("air"), v.Number("sync"); {
	case air == "human":
		return v.Hand().Describe()
	case air == "none" || sync == 0:
		return words.Say("strafer.none")
	default:
		return words.Say("strafer.machine", "sync", sync)
	}
}
