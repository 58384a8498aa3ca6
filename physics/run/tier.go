package run

import "fuser2/physics"

// TierNames are the plugin's, from the least.
var TierNames = [...]string{"good", "pro", "holy", "leet", "god"}

// Tiers are the least distances of a kind of jump that the plugin praises, in units.
type Tiers [len(TierNames)]float64

// Tiers returns the plugin's defaults, which are no records.
func (k Kind) Tiers() Tiers {
	switch k {
	case CountJump:
		return Tiers{250, 255, 260, 265, 267}
	case DoubleCountJump, MultiCountJump:
		return Tiers{250, 255, 260, 265, 270}
	case StandupCountJump:
		return Tiers{245, 250, 255, 260, 262}
	case Bhop, StandupBhop:
		return Tiers{230, 235, 240, 245, 247}
	case WeirdJump:
		return Tiers{255, 260, 265, 270, 272}
	case DropBhop:
		return Tiers{240, 250, 265, 270, 272}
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

// TiersHold reports whether a player and a server are those that the tiers are meant for.
func TiersHold(fps float64, s *physics.Settings) bool {
	usual := physics.DefaultSettings(physics.CounterStrike)
	usual.AutoHop = s.AutoHop
	return fps == 100 && *s == usual
}
