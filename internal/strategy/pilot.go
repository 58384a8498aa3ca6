// Package strategy plays the part of the player. It only makes commands: it
// moves nobody and measures nothing.
package strategy

import (
	"cmp"
	"math"

	"fuser2/physics"
)

// Style is how a player hops, whichever techniques are asked for. Times are in
// ms from a take-off.
type Style struct {
	FPS         float64
	OldEngine   bool
	Interval    float64 // until the next take-off, at least
	Duck        float64
	Release     float64 // of a standup's duck; any time up to Duck is on landing
	Fog         int     // frames on the ground, the jump's included
	Air, Ground Steering
	Sync        float64 // percent of air frames that steer
}

// Pilot makes the commands of hops, in two parts for each frame: Next, and
// then Aim between the player's Begin and Finish. A copy goes on independently.
type Pilot struct {
	// HoldSpeed is where FastestToHold stops gaining, in units/s.
	HoldSpeed float64

	style      *Style
	clock      clock
	syncCredit float64  // percent of a steering frame saved up
	steering   Steering // of the frame in progress

	technique           Technique
	stage               stage
	elapsedMs           int // since the take-off
	groundFrames        int // since the landing
	duckFrom, duckUntil float64
	keepDuck            bool // the key stays down from one hop into the next
}

type stage uint8

const (
	underWay stage = iota
	pressing       // duck, for a double duck: the lift comes on release, a frame later
	leaving
)

// NewPilot returns a pilot before its first hop.
func NewPilot(style *Style) Pilot {
	return Pilot{style: style, clock: newClock(style.FPS, style.OldEngine), HoldSpeed: math.Inf(1)}
}

// Start makes the next commands those of a new hop.
func (p *Pilot) Start(technique Technique) {
	p.technique, p.stage, p.groundFrames = technique, leaving, 0
	p.duckFrom, p.duckUntil = p.style.Duck, math.Inf(1)
	switch {
	case technique == DoubleDuck:
		p.stage, p.duckFrom = pressing, math.Inf(1)
	case technique == Normal:
		p.duckFrom = math.Inf(1)
	case p.keepDuck:
		p.duckFrom = 0
	}
	if technique == Standup && p.style.Release > p.style.Duck {
		p.duckUntil = p.style.Release
	}
}

// TakingOff reports whether the hop's take-off is still to come.
func (p *Pilot) TakingOff() bool { return p.stage != underWay }

// ElapsedMs is the time since the take-off.
func (p *Pilot) ElapsedMs() int { return p.elapsedMs }

// KeepsDuck reports whether duck has been down since the hop before.
func (p *Pilot) KeepsDuck() bool { return p.keepDuck }

// HoldDuck overrules the technique for the rest of the flight.
func (p *Pilot) HoldDuck(down bool) {
	p.duckFrom, p.duckUntil = math.Inf(1), math.Inf(1)
	if down {
		p.duckFrom = 0
	}
}

// Land decides whether duck stays down on the ground.
func (p *Pilot) Land(state *physics.State, next Technique) {
	p.keepDuck = p.technique == StayDucked && state.Ducked && next.Ducks()
}

// Ready reports whether the coming frame can be the next hop's first.
func (p *Pilot) Ready(player *physics.Player, made Move, next Technique) bool {
	state := &player.State
	switch {
	case !state.OnGround, p.groundFrames+1 < cmp.Or(made.Fog, p.style.Fog), float64(p.elapsedMs) < p.style.Interval:
		return false
	case state.Ducking && !player.Settings.Unduck: // letting go will lift the player before a jump could happen
		return false
	case next == DoubleDuck: // needs a fresh press, standing
		return !state.Ducked && !state.DuckHeld
	default:
		return !state.JumpHeld
	}
}

// Keys are what a command holds down.
type Keys struct {
	Jump, Duck    bool
	Forward, Side float32
}

// Next moves on to the next frame, and returns all of its command but the yaw.
func (p *Pilot) Next(player *physics.Player) (msec uint8, keys Keys) {
	switch {
	case p.stage == pressing:
		p.stage, p.steering, keys.Duck = leaving, p.style.Ground, true
	case p.stage == leaving:
		p.stage, p.elapsedMs = underWay, 0
		p.steerInAir()
		keys.Jump, keys.Duck = p.technique != DoubleDuck, p.keepDuck
	case player.State.OnGround:
		p.groundFrames++
		p.steering, keys.Duck = p.style.Ground, p.keepDuck
	default:
		p.steerInAir()
		keys.Duck = p.duckFrom <= float64(p.elapsedMs) && float64(p.elapsedMs) < p.duckUntil
	}
	msec = p.clock.tick()
	p.elapsedMs += int(msec)
	return msec, p.steering.press(keys, player.Settings.MaxSpeed)
}

// steerInAir spreads the frames that steer evenly.
func (p *Pilot) steerInAir() {
	p.steering = NoKeys
	if p.syncCredit += p.style.Sync; p.syncCredit >= 100 {
		p.syncCredit -= 100
		p.steering = p.style.Air
	}
}
