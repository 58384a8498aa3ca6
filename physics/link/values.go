package link

import (
	"cmp"
	"strconv"

	"fuser2/physics/words"
)

// MaxScenarios is how many scenarios a link can compare.
const MaxScenarios = 4

// Values holds a value for each of Params, in its standard spelling, or "" where a link is silent.
type Values [len(params)]string

// OptionValues is the same for Options.
type OptionValues [len(options)]string

var gameAt = indexOf(params[:], "game")

// Of returns the value of a Param, which must exist.
func (v *Values) Of(name string) string { return v[indexOf(params[:], name)] }

// Set is the reverse of Of.
func (v *Values) Set(name, value string) { v[indexOf(params[:], name)] = value }

// Number is Of, for a numeric Param.
func (v *Values) Number(name string) float64 {
	x, _ := strconv.ParseFloat(v.Of(name), 64)
	return x
}

// Resolve fills in what a scenario does not say itself: from the first scenario, and then from its game's defaults.
func Resolve(first, own *Values) (v Values) {
	game := cmp.Or(own[gameAt], first[gameAt])
	for i := range v {
		v[i] = cmp.Or(own[i], first[i], params[i].DefaultIn(game))
	}
	return v
}

// Differences is the reverse of Resolve: it returns the least that a scenario must say itself.
func Differences(first, v *Values) (own Values) {
	if Resolve(first, &own)[gameAt] != v[gameAt] {
		own[gameAt] = v[gameAt]
	}
	for i, implied := range Resolve(first, &own) {
		if v[i] != implied {
			own[i] = v[i]
		}
	}
	return own
}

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

func (v *Values) hand() Hand {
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
		return v.hand().Describe()
	case air == "none" || sync == 0:
		return words.Say("strafer.none")
	default:
		return words.Say("strafer.machine", "sync", sync)
	}
}
