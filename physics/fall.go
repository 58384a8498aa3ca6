package physics

import "math"

// FallDamage is the health, of 100, that a landing at a downward speed costs. It moves nobody.
func (s *Settings) FallDamage(speed float64) float64 {
	const safeInCS, safeInHalfLife = 500, 580 // units/s
	switch {
	case s.Game == CounterStrike && !s.FallDamageOff:
		return math.Floor(max(speed-safeInCS, 0) * 1.25 / 6)
	case s.Game == CounterStrike || speed <= safeInHalfLife:
		return 0
	case s.FallDamageOff:
		return 10
	default:
		return (speed - safeInHalfLife) * 100 / 444
	}
}
