package chain

import (
	"math"

	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/run"
)

// Glide is a flight with nothing under it, down to a height. Every gap is measured on one. Lengths are in units.
type Glide struct {
	Clears bool    // the feet came down from above that height
	X      float64 // of the origin as they last passed it
	Peak   float64 // the greatest height of the feet

	travel float64 // from the take-off to there, in a straight line
	frames float64 // of that travel
	downX  float64 // of the origin after the frame in which it would have landed there
	hop    run.Hop // as far as it has come
}

// Glide tries a move as the last, for a landing at a height.
func (c *Chain) Glide(move link.Move, level float64) Glide {
	trial := c.Toward(level)
	if c.site != nil && move.Technique == link.WalkOff { // its first frame has the edge's friction
		trial = c.trial()
	}
	trial.launch(move, link.End)
	return trial.glide(level)
}

// glide follows a take-off, on a copy.
func (c *Chain) glide(level float64) Glide {
	trial := c.trial()
	p := &trial.player
	p.World, p.Floor = c.setup.roof, math.Inf(-1)
	g, wasDown := Glide{Peak: p.State.Feet()}, false
	for now := &p.State; !trial.tooLong(); {
		before := p.State
		trial.frame()
		g.Peak = max(g.Peak, now.Feet())
		down := now.Velocity.Z <= 0 && now.Feet() < level+physics.GroundReach
		if down && !wasDown {
			g.downX = float64(now.Origin.X)
		}
		wasDown = down
		if now.Velocity.Z > 0 || now.Feet() >= level {
			continue
		}
		g.pass(level, &before, now, &trial.meter)
		if now.Ducked || now.Feet()+physics.DuckLift < level { // until then, a duck may lift the feet over the level again
			break
		}
	}
	return g
}

// pass takes a frame that ends under the level. If it began over it, pass interpolates within it.
func (g *Glide) pass(level float64, before, now *physics.State, meter *run.Meter) {
	fall := float64(before.Origin.Z) - float64(now.Origin.Z)
	passes := now.Feet()+fall >= level
	if passes || g.hop.Number == 0 {
		meter.Settle(now)
		g.hop = meter.Hop
	}
	if !passes {
		return
	}
	back := func(from, to float64) float64 { return to - float64((to-from)*(level-now.Feet())/fall) }
	g.Clears, g.X = true, back(float64(before.Origin.X), float64(now.Origin.X))
	g.travel = back(meter.TakeOff().DistanceTo(before.Origin), g.hop.Distance)
	g.frames = back(float64(g.hop.AirFrames-1), float64(g.hop.AirFrames))
}

// Toward returns a copy on an endless floor, whose next hop lands at a height.
func (c *Chain) Toward(level float64) Chain {
	open := c.trial()
	open.site, open.player.World, open.player.Floor = nil, c.setup.roof, c.Ground()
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

// withWideLanding returns a copy on which a hop lands as it is meant to, however far it goes.
func (c *Chain) withWideLanding(technique link.Technique) Chain {
	if c.site == nil {
		return c.trial()
	}
	return c.Toward(c.site.Slabs[c.aimedAt(technique)].Top)
}

// flightMs is how long a move will be in the air, which no strafing changes.
func (c *Chain) flightMs(move link.Move) int {
	scout := c.withWideLanding(move.Technique)
	scout.coastOff(move)
	scout.comeDown()
	return scout.meter.Hop.AirMs
}

// Leap is a hop over a pit, measured as jumpstats plugins do.
type Leap struct {
	Hop    run.Hop // it has not landed, so the landing's fields are not set
	Clears bool    // the feet got as high as the far side
	Frames float64 // until the feet crossed the far side's height, on the way down
	Gap    float64 // units covered by then, plus the body's width
	DuckMs int     // the elapsed time at which duck went down, for a ducked landing
}

// Leap tries the next hop over a pit whose far side is rise units higher, and leaves the chain as it was.
// A ducked landing ducks at LateDuckMs, as would also work over a level floor.
func (c *Chain) Leap(technique link.Technique, rise float64, landDucked bool) Leap {
	level := c.Ground() + rise
	trial := c.Toward(level)
	trial.launch(link.Move{Technique: technique}, link.End)
	leap := Leap{Hop: trial.meter.Hop}
	if !leap.Hop.Airborne {
		return leap
	}
	trial.pilot.HoldDuck(c.pilot.KeepsDuck())
	if landDucked && !c.pilot.KeepsDuck() {
		leap.DuckMs = c.LateDuckMs(technique, level)
		trial.pilot.DuckAt(leap.DuckMs)
	}
	g := trial.glide(level)
	leap.Hop, leap.Clears, leap.Frames, leap.Gap = g.hop, g.Clears, g.frames, g.gap()
	return leap
}

// gap is the travel plus the body's width, or 0 if the far side is too high.
func (g Glide) gap() float64 {
	if !g.Clears {
		return 0
	}
	return g.travel + physics.BodyWidth
}
