// Package pilot plays the part of the player. It only makes commands: it moves nobody and measures nothing.
package pilot

import (
	"cmp"
	"math"

	"fuser2/physics"
	"fuser2/physics/link"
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
	Sync        float64   // percent of air frames that steer
	Hand        link.Hand // if Air is ByHand
	UnderCap    bool      // strafing stops short of a speed that the next jump would lose
	Approach    float64   // degrees to the right of +x, of the run-up
	Prestrafe   float64   // units/s that a Hand with a sync keeps to in a run-up
	Curve       float64   // degrees that such a Hand turns left in each jump
}

// Pilot makes the commands of hops, in two parts for each frame: Next, and
// then Aim between the player's Begin and Finish. A copy goes on independently.
type Pilot struct {
	// HoldSpeed is where fastestToHold and ByHand stop gaining, in units/s.
	HoldSpeed float64
	// CourseY is where the line lies that a hand steers along.
	CourseY float32

	style       *Style
	clock       clock
	syncCredit  float64  // percent of a steering frame saved up
	steering    Steering // of the frame in progress
	air, ground Steering // of the hop
	brakeTo     float64  // units/s
	yaw         float64  // degrees, of a hand's mouse
	swings      swings   // of a hand with no sync
	strafes     strafes  // of a hand with one
	slope       float64  // of an angled run-up, while it lasts

	technique           link.Technique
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

// New returns a pilot before its first hop.
func New(style *Style) Pilot {
	return Pilot{style: style, clock: newClock(style.FPS, style.OldEngine), HoldSpeed: math.Inf(1), ground: style.onTheGround()}
}

func (s *Style) onTheGround() Steering {
	if s.Air == ByHand {
		return [...]Steering{NoKeys: handResting, StraightOn: handRunning, Fastest: Fastest}[s.Ground]
	}
	return s.Ground
}

// Start makes the next commands those of a new hop. A hand then needs Foresee.
func (p *Pilot) Start(move link.Move) {
	p.technique, p.stage, p.groundFrames = move.Technique, leaving, 0
	if move.Technique == link.DoubleDuck {
		p.stage = pressing
	}
	duck := cmp.Or(float64(move.DuckMs), p.style.Duck)
	p.duckFrom, p.duckUntil = math.Inf(1), math.Inf(1)
	if p.keepDuck && move.Technique.Ducks() {
		p.duckFrom = 0
	} else if move.Ducks() {
		p.duckFrom = duck
	}
	if move.Technique == link.Standup && p.style.Release > duck {
		p.duckUntil = p.style.Release
	}
	p.air, p.brakeTo = p.strafing(), float64(move.BrakeTo)
	if move.BrakeTo > 0 && p.air != NoKeys {
		p.air = braking
	}
}

// Coast leaves the movement keys alone for the rest of the flight.
func (p *Pilot) Coast() { p.air = NoKeys }

// Lean holds forward for the rest of the flight, to get over a wall that has stopped it.
func (p *Pilot) Lean() {
	p.air = leaning
	if p.style.Air == ByHand {
		p.air = handRunning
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

// DuckAt overrules the technique from some ms after the take-off.
func (p *Pilot) DuckAt(ms int) { p.duckFrom = float64(ms) }

// Land decides whether duck stays down on the ground.
func (p *Pilot) Land(state *physics.State, next link.Technique) {
	p.keepDuck = p.technique == link.StayDucked && state.Ducked && next.Ducks()
}

// Ready reports whether the coming frame can be the next hop's first.
func (p *Pilot) Ready(player *physics.Player, made link.Move, next link.Technique) bool {
	state := &player.State
	switch {
	case !state.OnGround, p.groundFrames+1 < cmp.Or(made.Fog, p.style.Fog), float64(p.elapsedMs) < p.style.Interval:
		return false
	case state.Ducking && !player.Settings.Unduck && player.CanStand():
		return false // letting go of duck will lift the player before a jump could happen
	case next == link.DoubleDuck: // needs a fresh press, standing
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
		p.stage, p.steering, keys.Duck = leaving, p.ground, true
	case p.stage == leaving:
		p.stage, p.elapsedMs = underWay, 0
		p.steerInAir()
		if p.technique == link.WalkOff {
			p.steering = p.ground
		}
		keys.Jump, keys.Duck = p.technique.Jumps(), p.keepDuck
	case player.State.OnGround:
		p.groundFrames++
		p.steering, keys.Duck = p.ground, p.keepDuck
	default:
		p.steerInAir()
		keys.Duck = p.duckFrom <= float64(p.elapsedMs) && float64(p.elapsedMs) < p.duckUntil
	}
	msec = p.clock.tick()
	p.elapsedMs += int(msec)
	if p.steering > fastestToHold {
		return msec, p.press(keys, player, float64(msec))
	}
	if p.steering != NoKeys {
		keys.Forward = fullKey(player)
	}
	return msec, keys
}

// steerInAir spreads the frames that steer evenly.
func (p *Pilot) steerInAir() {
	p.steering = NoKeys
	p.syncCredit += p.style.Sync
	if p.syncCredit >= 100 {
		p.syncCredit -= 100
		p.steering = p.air
	}
}
