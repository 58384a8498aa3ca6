package physics

import "fuser2/physics/internal/angle"

// longestFrameMs is the longest command that the server runs in one piece.
const longestFrameMs = 50

// Player is a body over a floor, among boxes, or both. Copy it to try another
// future. Its methods do not allocate.
type Player struct {
	Settings Settings
	State    State
	Floor    float64 // units; may be moved between frames, and −Inf is no floor
	World    *World  // nil for no boxes
	Report   Report  // of the last command

	clearing clearing

	// Of the frame in progress:
	seconds       float64
	forward, side float64 // the keys, as limited and slowed
	wishSpeed     float64 // their length
	speed         float64 // horizontal, as the budget last saw it
	inStep        bool    // it may be a piece of a long command, whose Report goes on
}

// Step runs one command.
func (p *Player) Step(cmd Command) {
	p.Report, p.inStep = Report{}, true
	p.split(cmd)
	p.inStep = false
}

func (p *Player) split(cmd Command) {
	if cmd.Msec > longestFrameMs {
		cmd.Msec /= 2
		p.split(cmd)
		p.split(cmd)
		return
	}
	p.Begin(cmd)
	sin, cos := angle.Sincos(cmd.Yaw)
	p.finish(cos, sin)
}

// Begin runs a command of at most 50 ms up to the point where the view's
// direction first matters. A strafing strategy can then read State and Thrust,
// and pass its choice to Finish. The two calls together equal one Step
// with the yaw that Finish returns.
func (p *Player) Begin(cmd Command) {
	if !p.inStep {
		p.Report = Report{}
	}
	p.seconds = float64(cmd.Msec) / 1000
	p.speed = p.State.Speed()

	p.limitKeys(cmd.Forward, cmd.Side)
	p.reduceTimers(cmd.Msec)
	if s := &p.State; s.OnGround || !p.overFloor(s.Origin.Z) || p.World != nil && !p.clearOfBoxes(s.Origin) {
		p.checkGround()
	}
	if cmd.Duck || p.State.Ducked || p.State.Ducking {
		p.duck(cmd.Duck)
	}
	p.fallHalfFrame()
	if cmd.Jump {
		p.jump()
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
	s := &p.State
	switch to := s.Origin.plus(s.Velocity, p.seconds); {
	case s.OnGround:
		p.walk()
		p.checkGround()
	case p.overFloor(to.Z) && (p.World == nil || p.clearOfBoxes(to)):
		s.Origin = to
	default:
		p.slide()
		p.checkGround()
	}
	p.fallHalfFrame()
	if p.State.OnGround {
		p.State.Velocity.Z = 0
	}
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
