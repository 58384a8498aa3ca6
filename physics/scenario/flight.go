package scenario

import (
	"math"

	"fuser2/physics"
)

// flight is what a hop keeps track of between take-off and landing.
type flight struct {
	from        physics.Vector // the origin at take-off
	peak        float32        // of the origin
	landing     float64        // the floor's height, once it has moved
	floorMoved  bool
	highestFeet float64 // while the floor could have moved
}

// Fly makes the next hop, from its take-off to its landing. Only AirCap looks
// at the step's Fog and at next, to know how fast it may get.
func (c *Chain) Fly(step Step, next Technique) {
	c.holdSpeed = math.Inf(1)
	if c.scenario.Air == AirCap && c.player.Settings.Cap && next != End && next != Tap {
		c.holdSpeed = c.speedUnderCap(step, next)
	}
	c.fly(step.Technique)
}

func (c *Chain) fly(technique Technique) {
	f := c.takeOff(technique)
	for c.airborne() {
		c.flightFrame(&f)
	}
	c.land(&f)
}

func (c *Chain) airborne() bool {
	return !c.player.State.OnGround && !c.tooLong()
}

func (c *Chain) takeOff(technique Technique) flight {
	p := &c.player
	c.technique = technique
	c.hop = Hop{Number: c.hop.Number + 1, Technique: string(rune(technique)), StartSpeed: p.State.Speed()}
	if technique == Tap {
		c.frame(keys{duck: true}, c.groundSteering()) // the lift comes on release, a frame later
	}
	hop := &c.hop
	hop.TakeoffMs, hop.Prestrafe, hop.AirFrames = c.gameMs, p.State.Speed(), 1
	f := flight{from: p.State.Origin, landing: p.Floor + c.scenario.Rise, highestFeet: p.Floor}
	f.floorMoved = c.scenario.Rise == 0

	c.elapsedMs = 0
	c.frame(keys{jump: technique != Tap, duck: c.keepDuck}, c.airSteering())
	f.peak = p.State.Origin.Z
	if technique == Tap {
		hop.Stamina, f.peak = float64(p.State.Stamina), f.from.Z+physics.DuckLift
		return f
	}
	jump := &p.Report.Jump
	hop.Stamina, hop.VZ, hop.CapMargin = float64(jump.Stamina), float64(jump.Launch), float64(jump.CapMargin)
	hop.Cropped = p.Settings.Cap && jump.CapMargin < 0
	f.from.Z = jump.OriginZ
	return f
}

func (c *Chain) flightFrame(f *flight) {
	p := &c.player
	if !f.floorMoved && p.State.Velocity.Z <= 0 {
		f.highestFeet = max(f.highestFeet, p.State.Feet())
		if p.State.Feet() >= f.landing {
			p.Floor, f.floorMoved = f.landing, true
		}
	}
	wasDucked := p.State.Ducked
	if wasDucked && c.technique == Standup && p.CanStand() {
		c.hop.safeReleaseMs = c.elapsedMs + 1
	}

	c.frame(keys{duck: c.ducksInAir()}, c.airSteering())

	c.hop.AirFrames++
	if p.State.Origin.Z > f.peak {
		f.peak = p.State.Origin.Z
	}
	if wasDucked && !p.State.Ducked {
		c.hop.ReleasedEarly = true
	}
}

// ducksInAir tells whether duck is down in a frame that starts in the air.
func (c *Chain) ducksInAir() bool {
	if !c.technique.Ducks() {
		return false
	}
	s, elapsed := c.scenario, float64(c.elapsedMs)
	if c.technique == Standup && s.releases() && elapsed >= s.Release {
		return false
	}
	return c.keepDuck || elapsed >= s.Duck
}

func (c *Chain) land(f *flight) {
	state, hop := &c.player.State, &c.hop
	hop.AirMs = c.elapsedMs
	hop.Height = float64(f.peak) - float64(f.from.Z)
	hop.Distance = horizontalDistance(f.from, state.Origin)
	hop.LandSpeed, hop.LandDucked = state.Speed(), state.Ducked
	hop.LandedMidFrame = c.player.Report.Walked
	hop.DuckTooLate = c.technique.Ducks() && !state.Ducked && !hop.ReleasedEarly
	if !f.floorMoved {
		hop.FellShort, hop.ShortBy = true, max(f.landing-f.highestFeet, 0)
	}
}
