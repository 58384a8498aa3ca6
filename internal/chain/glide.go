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
