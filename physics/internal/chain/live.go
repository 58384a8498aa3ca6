package chain

import (
	"slices"

	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/run"
)

// Live is a run whose jump and duck come from outside, one frame at a time. A copy goes on independently.
//
// The pilot still steers. It cannot know the keys to come, so it expects each hop to be as the pattern has it,
// and another to follow. A hop that does not reach a rising floor lands where it began, and the run goes on.
type Live struct {
	chain   Chain
	pattern link.Pattern
	runUp   []run.Frame // never changed, so copies share it
	pressed bool        // the last frame pressed duck, and the pilot is ready for a double duck
	inPit   bool
	flight  liveFlight
}

// NewLive returns a live run after its run-up. The pattern repeats without end.
func NewLive(setup *Setup, pattern link.Pattern) Live {
	var runUp []run.Frame
	c := New(setup, &runUp)
	return Live{chain: c.trial(), pattern: pattern, runUp: runUp}
}

// RunUp returns the run as it is before the first Step, with no hops. It has no frames if there is no run-up.
func (l *Live) RunUp() run.Run {
	setup := l.chain.setup
	return run.Run{Settings: setup.Settings, World: setup.World(), Start: setup.Start, Frames: slices.Clone(l.runUp)}
}

// Hop describes the latest hop so far, even in the air.
func (l *Live) Hop() run.Hop {
	meter := l.chain.meter
	meter.Settle(&l.chain.player.State)
	return meter.Hop
}

// Stopped reports whether the player has come down on a course's last block or in its pit, which Hop then tells of,
// or the run has as many frames as one may have.
func (l *Live) Stopped() bool {
	return l.inPit || l.chain.finished() || l.chain.meter.Frames >= MaxFrames
}

// Step runs one frame with those keys down.
func (l *Live) Step(jump, duck bool) run.Frame {
	c, p := &l.chain, &l.chain.player
	before := p.State
	if !before.OnGround {
		l.followFlight()
	}
	l.prepare(jump, duck)

	msec, keys := c.pilot.Next(p)
	cmd := physics.Command{Msec: msec, Jump: jump, Duck: duck, Forward: keys.Forward, Side: keys.Side}
	p.Begin(cmd)
	cmd.Yaw = p.Finish(c.pilot.Aim(p))
	c.meter.Add(msec, &p.State, &p.Report)
	if c.site != nil && (!before.OnGround || !p.State.OnGround) {
		l.watchFlight(&before)
	}
	if p.State.OnGround {
		l.standOn(&p.State)
	}
	return c.lastFrame(cmd)
}

// followFlight does what a chain does before each frame in the air.
func (l *Live) followFlight() {
	c, p := &l.chain, &l.chain.player
	switch {
	case c.site == nil:
		c.floor.follow(p)
	case p.Report.Budget.Collision < 0 && p.State.Velocity.Z > 0:
		c.pilot.Lean()
	}
}

// prepare tries the keys on a copy of the player, to tell the pilot and the meter of a take-off before it happens.
func (l *Live) prepare(jump, duck bool) {
	c, pressed := &l.chain, l.pressed
	now, trial, clock := &c.player.State, c.player, c.pilot
	msec, _ := clock.Next(&trial)
	trial.Begin(physics.Command{Msec: msec, Jump: jump, Duck: duck})
	l.pressed = false
	switch {
	case trial.Report.Jumped:
		if !now.OnGround { // a jumpbug has no landing of its own
			l.standOn(&trial.State)
		}
		l.plan(link.Normal, duck)
		c.beginHop(link.Normal)
	case trial.Report.DoubleDucked:
		if !pressed {
			l.plan(link.DoubleDuck, false)
			c.pilot.SkipPress()
		}
		c.beginHop(link.DoubleDuck)
	case trial.State.Ducking && !now.Ducking && now.OnGround:
		l.plan(link.DoubleDuck, false)
		l.pressed = true
	case pressed: // duck stays down, so the player stays on the ground
		c.pilot.StayDown()
	}
}

// plan readies the pilot for a jump or a double duck.
func (l *Live) plan(technique link.Technique, duck bool) {
	c := &l.chain
	hop := c.meter.Hop.Number
	move, next := l.pattern[hop%len(l.pattern)], l.pattern[(hop+1)%len(l.pattern)].Technique
	if bothJump := move.Technique.Jumps() && technique.Jumps(); move.Technique != technique && !bothJump {
		move = link.Move{Technique: technique}
	}
	if duck && !move.Technique.Ducks() {
		move.Technique = link.Standup
	}
	if l.inPit { // trial flights would start from a block
		c.pilot.Start(move)
		return
	}
	c.pilot.KeepDuck(duck)
	c.hold(move, c.after(move, next))
	c.brief(move)
}
