package physics

const safeFallSpeed = 500 // units/s

// FallDamage is the health, of 100, that a landing at a downward speed costs in
// Counter-Strike. It moves nobody. Half-Life's rule is not simulated, and gives 0.
func (s *Settings) FallDamage(speed float64) float64 {
	if s.Game != CounterStrike {
		return 0
	}
	return max(speed-safeFallSpeed, 0) * 1.25 / 6
}
