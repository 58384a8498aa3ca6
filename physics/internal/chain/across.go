package chain

import (
	"math"

	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/run"
)

// Crossing is a hop from the very edge of a box, at another one.
type Crossing struct {
	Hop    run.Hop
	Lands  bool
	Widest float64 // units of gap that the same flight would cross; 0 if the far side is too high
	Flown  float64 // the same, measured along the flight and not along x
}

// Across tries a move over a gap whose far side is some units higher, whatever lies ahead of the chain itself.
func (c *Chain) Across(move link.Move, next link.Technique, gap, rise float64) Crossing {
	const endless, depth = 1e7, 80
	probe := c.Toward(c.Ground())
	probe.coastOff(move)
	slabs := slabsOf(link.Course{{Gap: gap, Length: endless, Rise: rise}}, 0)
	slabs[0].Top, slabs[1].Top = c.Ground(), c.Ground()+rise

	trial := c.trial()
	trial.site, trial.block = buildSite(slabs, depth, c.setup.roof), 0
	p := &trial.player
	p.World, p.Floor = trial.site.World, trial.site.Pit
	p.State.Origin.Y = c.pilot.CourseY
	if move.Technique == link.DoubleDuck && probe.meter.Hop.Airborne { // a double duck leaves the ground a frame later
		p.State.Origin.X -= probe.meter.TakeOff().X
	} else {
		p.State.Origin.X = 0
	}
	if c.meter.Hop.Number == c.setup.leadIn {
		p.State.Origin.X -= float32(c.setup.setback)
	}
	trial.hold(move, c.after(move, next))
	free := trial // the far side may be near enough to stop even the take-off
	free.player.World = buildSite(slabs[:1], depth, c.setup.roof).World
	free.takeOff(move)
	glide := free.glide(slabs[1].Top)
	trial.takeOff(move)
	trial.flyOverBlocks()

	crossing := Crossing{Hop: trial.meter.Hop, Lands: trial.finished()}
	if glide.Clears {
		crossing.Widest = glide.X + physics.BodyWidth
		crossing.Flown = float64(free.meter.TakeOff().X) + glide.gap()
	}
	return crossing
}

// AtSpeed returns a copy whose player goes the same way at another speed.
func (c *Chain) AtSpeed(speed float64) Chain {
	trial := c.trial()
	v := &trial.player.State.Velocity
	if now := trial.player.State.Speed(); now > 0 {
		v.X, v.Y = float32(float64(v.X)*speed/now), float32(float64(v.Y)*speed/now)
	} else {
		v.X = float32(speed)
	}
	return trial
}

// Linger spends one more frame on the ground before the next hop, and returns the time since the last take-off, or since the start.
func (c *Chain) Linger() (elapsedMs int) {
	c.frame()
	return c.pilot.ElapsedMs()
}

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
