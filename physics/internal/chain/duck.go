package chain

import (
	"math"

	"fuser2/physics"
	"fuser2/physics/link"
)

// LateDuckMs is the last moment to duck before the feet come down to a height, or the top of a flight that stays under it.
// A duck weakens strafing, so no earlier one goes as far.
func (c *Chain) LateDuckMs(technique link.Technique, level float64) int {
	scout := c.Toward(level)
	scout.coastOff(link.Move{Technique: technique})
	scout.pilot.HoldDuck(scout.pilot.KeepsDuck())
	scout.player.Floor = math.Inf(-1)
	for state := &scout.player.State; ; {
		ms := scout.pilot.ElapsedMs()
		scout.frame()
		if state.Velocity.Z <= 0 && state.Feet() < level+physics.GroundReach || scout.tooLong() {
			return min(ms, link.MaxSetting)
		}
	}
}

// LastDuckMs is later still: the feet sink under the height, and the duck lifts them over it.
// That is only for a block at the very end of the flight, since a nearer one stops the player first.
func (c *Chain) LastDuckMs(technique link.Technique, level float64) int {
	return c.LateDuckMs(technique, level-physics.DuckLift)
}

// Furthest returns the form of a technique that gets furthest at a height: flat out, and landing ducked.
func (c *Chain) Furthest(technique link.Technique, level float64) link.Move {
	best := ducking(technique, c.LateDuckMs(technique, level))
	try := func(duckMs int) {
		if a, b := c.Glide(ducking(technique, duckMs), level), c.Glide(best, level); a.Clears && (!b.Clears || a.X > b.X) {
			best.DuckMs = duckMs
		}
	}
	if level > c.Ground() { // a level gap keeps the duck that also lands on a floor
		try(c.LastDuckMs(technique, level))
	}
	if c.setup.roof != nil { // an early duck leaves more room under it
		try(1)
	}
	return best
}

// Peak is the greatest height that a technique can bring the feet to.
func (c *Chain) Peak(technique link.Technique) float64 {
	return c.Glide(ducking(technique, 1), c.Ground()).Peak
}

func ducking(technique link.Technique, ms int) link.Move {
	if technique == link.Standup {
		technique = link.StayDucked // the same flight, with no release in it
	}
	return link.Move{Technique: technique, DuckMs: ms}
}
