package run

import (
	"math"

	"fuser2/physics"
)

// TierNames are the plugin's, from the least.
var TierNames = [...]string{"good", "pro", "holy", "leet", "god"}

// Tiers are the least distances of a kind of jump that the plugin praises, in units.
type Tiers [len(TierNames)]float64

const knifeSpeed = 250 // units/s

// Tiers returns the plugin's defaults for a weapon's max speed. They are no records.
func (k Kind) Tiers(maxSpeed float64) Tiers {
	const unitsPerSpeed = 0.73
	tiers := k.tiersWithKnife()
	for i := range tiers {
		tiers[i] -= math.Floor(unitsPerSpeed * max(knifeSpeed-maxSpeed, 0))
	}
	return tiers
}

func (k Kind) tiersWithKnife() Tiers {
	switch k {
	case CountJump:
		return Tiers{250, 255, 260, 265, 267}
	case DoubleCountJump, MultiCountJump:
		return Tiers{250, 255, 260, 265, 270}
	case StandupCountJump:
		return Tiers{245, 250, 255, 260, 262}
	case Bhop, StandupBhop:
		return Tiers{230, 235, 240, 245, 247}
	case WeirdJump, DoubleStandupCountJump, DropCountJump, DropStandupCountJump, LadderBhop:
		return Tiers{255, 260, 265, 270, 272}
	case DropBhop:
		return Tiers{240, 250, 265, 270, 272}
	case UpBhop:
		return Tiers{225, 230, 235, 240, 245}
	case UpStandupBhop:
		return Tiers{230, 235, 240, 244, 246}
	case BhopInDuck:
		return Tiers{205, 210, 215, 218, 220}
	case LadderJump:
		return Tiers{150, 160, 170, 180, 190}
	case DuckBhop:
		return Tiers{120, 130, 140, 150, 160}
	default:
		return Tiers{240, 245, 250, 253, 255}
	}
}

// Of names the highest tier that a distance has, or is "" under the least.
func (t Tiers) Of(distance float64) (name string) {
	for i, least := range t {
		if distance >= least {
			name = TierNames[i]
		}
	}
	return name
}

// Untiered reports whether the plugin calls the jump a multi bhop, which has no tier. It rates a duck bhop all the same.
func (j *Jump) Untiered() bool { return j.Multi && j.Kind != DuckBhop }

// TiersHold reports whether a player and a server are those that the tiers are meant for.
func TiersHold(fps float64, s *physics.Settings) bool {
	usual := physics.DefaultSettings(physics.CounterStrike)
	usual.AutoHop, usual.FallDamageOff, usual.MaxSpeed = s.AutoHop, s.FallDamageOff, min(s.MaxSpeed, knifeSpeed)
	return fps == 100 && *s == usual
}
