package physics

import (
	"fuser2/physics/internal/angle"
	"fuser2/physics/internal/hull"
)

// longestFrameMs is the longest command that the server runs in one piece.
const longestFrameMs = 50

// Player is a body over a floor, among boxes, both, or on a compiled map. Copy it to try
// another future. Its methods do not allocate.
type Player struct {
	Settings Settings
	State    State
	Floor    float64 // units; may be moved between frames, and −Inf is no floor
	World    *World  // nil for no boxes and no map
	Report   Report  // of the last command
	Map      MapState

	boxes boxes // sweep keeps it in step with World

	// Of the frame in progress:
	seconds       float64
	forward, side float64 // the keys, as limited and slowed
	wishSpeed     float64 // the length of (forward, side)
	speed         float64 // horizontal, as the budget last saw it
	keepReport    bool    // set by Step, since the halves of a long command share one Report

	// Where the player last was on a map. These only save time.
	view hull.View
	room room
}

// Step runs one command.
func (p *Player) Step(cmd Command) {
	p.Report, p.keepReport = Report{}, true
	p.run(cmd)
	p.keepReport = false
}

// run runs a command as one frame, or as two halves if it is too long for one.
func (p *Player) run(cmd Command) {
	if p.World.IsMap() {
		p.StepWith(cmd, Controls{})
		return
	}
	if cmd.Msec > longestFrameMs {
		cmd.Msec /= 2
		p.run(cmd)
		p.run(cmd)
		return
	}
	p.Begin(cmd)
	sin, cos := angle.Sincos(cmd.Yaw)
	p.finish(cos, sin)
}

// Begin runs a command of at most 50 ms up to the point where the view's
// direction first matters. A strafing strategy can then read State and Thrust,
// and pass its choice to Finish. The two calls together equal one Step
// with the yaw that Finish returns. On a map they only serve to choose that yaw for Step.
func (p *Player) Begin(cmd Command) {
	p.startFrame(cmd.Msec)
	p.limitKeys(float64(cmd.Forward), float64(cmd.Side))
	p.reduceTimers(cmd.Msec)
	p.checkGround()
	if (cmd.Duck || p.State.Ducked || p.State.Ducking) && p.duck(cmd.Duck) {
		p.checkGround()
	}
	p.fallHalfFrame()
	if p.tooFast() {
		p.limitVelocity()
	}
	if cmd.Jump && p.launch() {
		p.fallHalfFrame()
		p.limitVelocity()
	}
	if p.State.OnGround {
		p.State.Velocity.Z = 0
		p.applyFriction()
		p.applyStamina()
	}
	p.State.JumpHeld, p.State.DuckHeld = cmd.Jump, cmd.Duck
}

// Finish ends the frame that Begin started, looking as nearly along (x, y) as
// the network's angles allow. It returns that yaw.
func (p *Player) Finish(x, y float64) (yaw float32) {
	yaw, sin, cos := angle.Nearest(x, y)
	p.finish(cos, sin)
	return yaw
}

func (p *Player) finish(dirX, dirY float64) {
	p.accelerate(dirX, dirY)
	switch {
	case p.State.OnGround:
		p.walk()
	case p.sweep(p.State.Origin, p.State.Velocity, p.seconds).free(): // slide would do the same, more slowly
		p.coast(p.seconds)
	default:
		p.slide()
	}
	p.checkGround()
	p.fallHalfFrame()
	if p.tooFast() {
		p.limitVelocity()
	}
	if p.State.OnGround {
		p.State.Velocity.Z = 0
	}
}

func (p *Player) startFrame(msec uint8) {
	if !p.keepReport {
		p.Report = Report{}
	}
	p.seconds, p.speed = float64(msec)/1000, p.State.Speed()
}

// reduceTimers counts whole milliseconds (PM_ReduceTimers).
func (p *Player) reduceTimers(msec uint8) {
	s := &p.State
	s.Stamina -= float32(msec)
	if s.Stamina < 0 || !p.Settings.HasStamina() {
		s.Stamina = 0
	}
	s.DuckTimer = max(s.DuckTimer-int16(msec), 0)
}
