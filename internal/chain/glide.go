package chain

import (
	"math"

	"fuser2/internal/strategy"
	"fuser2/physics"
)

// Glide is a flight with nothing under it, down to a height. Lengths are in units.
type Glide struct {
	Clears bool    // the feet came down from above that height
	X      float64 // of the origin as they last passed it
	DownX  float64 // of the origin after the frame in which it would have landed there
	Peak   float64 // the greatest height of the feet
}

// Glide tries a move as the last, for a landing at a height.
func (c *Chain) Glide(move strategy.Move, level float64) Glide {
	trial := c.Toward(level)
	if c.site != nil && move.Technique == strategy.WalkOff { // its first frame has the edge's friction
		trial = c.trial()
	}
	trial.launch(move, strategy.End)
	return trial.glide(level)
}

// glide follows a take-off, on a copy.
func (c *Chain) glide(level float64) Glide {
	trial := c.trial()
	p := &trial.player
	p.World, p.Floor = c.plan.roof, math.Inf(-1)
	g := Glide{Peak: p.State.Feet()}
	for down := false; !trial.tooLong(); {
		before := p.State
		trial.frame()
		now := &p.State
		wasDown := down
		if down = now.Velocity.Z <= 0 && now.Feet() < level+physics.GroundReach; down && !wasDown {
			g.DownX = float64(now.Origin.X)
		}
		if g.Peak = max(g.Peak, now.Feet()); now.Velocity.Z > 0 || now.Feet() >= level {
			continue
		}
		fall := float64(before.Origin.Z) - float64(now.Origin.Z)
		if now.Feet()+fall >= level {
			g.Clears, g.X = true, float64(now.Origin.X)-float64((float64(now.Origin.X)-float64(before.Origin.X))*(level-now.Feet())/fall)
		}
		if now.Ducked || now.Feet()+physics.DuckLift < level { // until then, a duck may lift the feet over it again
			break
		}
	}
	return g
}

// Toward returns a copy on an endless floor, whose next hop lands at a height.
func (c *Chain) Toward(level float64) Chain {
	open := c.trial()
	open.site, open.player.World, open.player.Floor = nil, c.plan.roof, c.Ground()
	open.rise = level - c.Ground()
	return open
}

// Ground is the height of what the player last stood on.
func (c *Chain) Ground() float64 {
	if c.site != nil {
		return c.site.Slabs[c.block].Top
	}
	return c.player.Floor
}

// overFloor returns a copy on which a hop lands as it is meant to, however far it goes.
func (c *Chain) overFloor(technique strategy.Technique) Chain {
	if c.site == nil {
		return c.trial()
	}
	return c.Toward(c.site.Slabs[c.aimedAt(technique)].Top)
}

// flightMs is how long a move will be in the air, which no strafing changes.
func (c *Chain) flightMs(move strategy.Move) int {
	scout := c.overFloor(move.Technique)
	scout.coastOff(move)
	scout.comeDown()
	return scout.meter.Hop.AirMs
}

// LateDuckMs is the last moment to duck before the feet come down to a height, or the top of a flight that stays under it.
// A duck weakens strafing, so no earlier one goes as far.
func (c *Chain) LateDuckMs(technique strategy.Technique, level float64) int {
	scout := c.Toward(level)
	scout.coastOff(strategy.Move{Technique: technique})
	scout.pilot.HoldDuck(scout.pilot.KeepsDuck())
	scout.player.Floor = math.Inf(-1)
	for state := &scout.player.State; ; {
		ms := scout.pilot.ElapsedMs()
		if scout.frame(); state.Velocity.Z <= 0 && state.Feet() < level+physics.GroundReach || scout.tooLong() {
			return min(ms, strategy.MaxSetting)
		}
	}
}

// LastDuckMs is later still: the feet sink under the height, and the duck lifts them over it.
// That is only for a block at the very end of the flight, since a nearer one stops the player first.
func (c *Chain) LastDuckMs(technique strategy.Technique, level float64) int {
	return c.LateDuckMs(technique, level-physics.DuckLift)
}

// Furthest returns the form of a technique that gets furthest at a height: flat out, and landing ducked.
func (c *Chain) Furthest(technique strategy.Technique, level float64) strategy.Move {
	best := ducking(technique, c.LateDuckMs(technique, level))
	try := func(duckMs int) {
		if a, b := c.Glide(ducking(technique, duckMs), level), c.Glide(best, level); a.Clears && (!b.Clears || a.X > b.X) {
			best.DuckMs = duckMs
		}
	}
	if level > c.Ground() { // a level gap keeps the duck that also lands on a floor
		try(c.LastDuckMs(technique, level))
	}
	if c.plan.roof != nil { // an early duck leaves more room under it
		try(1)
	}
	return best
}

// Peak is the greatest height that a technique can bring the feet to.
func (c *Chain) Peak(technique strategy.Technique) float64 {
	return c.Glide(ducking(technique, 1), c.Ground()).Peak
}

func ducking(technique strategy.Technique, ms int) strategy.Move {
	if technique == strategy.Standup {
		technique = strategy.StayDucked // the same flight, with no release in it
	}
	return strategy.Move{Technique: technique, DuckMs: ms}
}
