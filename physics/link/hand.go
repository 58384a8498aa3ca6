package link

import (
	"math"

	"fuser2/physics/words"
)

// Hand is a person's way to strafe: A and D by turns, and a mouse that swings from side to side. It is an estimate.
type Hand struct {
	Strafes int     // in a jump
	Turn    float64 // degrees a second: the mouse's top speed
	Switch  float64 // ms with no key between two strafes
	HasSync bool    // it loses frames, as people do
	InSync  float64 // the sync that the plugin then prints
}

// HandWithSync is the hand behind a plugin's printout. Its turn is fitted to real jumps, and is part of the link format.
func HandWithSync(strafes int, sync float64) Hand {
	const lineUp = 6.5          // degrees by which the view of a strafing player trails the flight
	const longestSwitches = 300 // ms of a whole jump
	turn := math.Round(max(0.45*sync*float64(strafes+2), 30))
	switchMs := math.Round(min(1000*lineUp/turn, longestSwitches/float64(strafes)))
	return Hand{Strafes: strafes, Turn: turn, Switch: switchMs, HasSync: true, InSync: sync}
}

// Skill is a level of play, with a name.
type Skill struct {
	Name      string  // in the catalogue and in JSON
	Prestrafe float64 // units/s, from a run with the knife
	Hand
}

// Skills are from the least to the greatest: the medians of three bands of real long jumps, and one recorded expert.
var Skills = [...]Skill{
	{"beginner", 259, HandWithSync(3, 43)}, {"average", 269, HandWithSync(3, 57)},
	{"skilled", 273, HandWithSync(6, 81)}, {"expert", 275, recordedExpert()},
}

func recordedExpert() Hand {
	hand := HandWithSync(8, 85)
	hand.Switch = 10
	return hand
}

// PrestrafeAt is the level's prestrafe with a weapon of some max speed.
func (s *Skill) PrestrafeAt(maxSpeed float64) float64 {
	const knife = 250
	return min(math.Round(100*s.Prestrafe*maxSpeed/knife)/100, Lookup("speed").Max)
}

// Keys are those of a link that put a scenario with some max speed at the level.
// A player who knows the cap eases off before it.
func (s *Skill) Keys(maxSpeed float64) map[string]string {
	return map[string]string{
		"air": "human", "ease": "1", "speed": FormatNumber(s.PrestrafeAt(maxSpeed)), "strafes": FormatNumber(float64(s.Strafes)),
		"insync": FormatNumber(s.InSync), "turn": FormatNumber(s.Turn), "switch": FormatNumber(s.Switch),
	}
}

func (v *Values) hand() Hand {
	return Hand{int(v.Number("strafes")), v.Number("turn"), v.Number("switch"), v[insyncAt] != None, v.Number("insync")}
}

// Skill is the name of the one of Skills that has this hand, or "".
func (h Hand) Skill() string {
	for _, skill := range Skills {
		if skill.Hand == h {
			return skill.Name
		}
	}
	return ""
}

// Describe names a human strafer by its skill and its keys, and says that it is an estimate.
func (h Hand) Describe() string {
	switch {
	case h.Skill() != "":
		return words.Say("strafer.level", "skill", words.Say("skill."+h.Skill()), "strafes", h.Strafes, "sync", h.InSync)
	case h.HasSync:
		return words.Say("strafer.in-sync", "strafes", h.Strafes, "sync", h.InSync, "turn", h.Turn)
	default:
		return words.Say("strafer.human", "strafes", h.Strafes, "turn", h.Turn, "switch", h.Switch)
	}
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
