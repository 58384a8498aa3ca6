package physics

import (
	"math"

	"fuser2/physics/internal/angle"
	"fuser2/physics/internal/hull"
)

// A mover runs one command on a compiled map. It shares the keys, ducks, jumps and friction with a level floor.
type mover struct {
	*Player            // and no other pointer, or escape analysis would move every Player to the heap
	kinds    hull.Kind // of the volumes that are there
	controls Controls

	sin, cos float64 // of the yaw
	up       float64 // the key, as limited and slowed
	eyes     float64 // units over the origin
	most     float64 // the change of speed that Map.Met made
}

// run does what the server does around a frame, too (SV_RunCmd).
func (m *mover) run(cmd Command) {
	if cmd.Msec > longestFrameMs {
		cmd.Msec /= 2
		m.run(cmd)
		m.run(cmd)
		return
	}
	m.startFrame(cmd.Msec)
	m.sin, m.cos = angle.Sincos(cmd.Yaw)
	m.findRoom()
	m.takeBase()
	m.frame(cmd)
	m.State.JumpHeld, m.State.DuckHeld = cmd.Jump, cmd.Duck
	m.touchTriggers()
}

// frame lists the steps (PM_PlayerMove).
func (m *mover) frame(cmd Command) {
	s := &m.State
	m.limitAllKeys(cmd)
	m.placeEyes()
	m.reduceTimers(cmd.Msec)
	m.findGround()
	ladder := m.findLadder()
	if cmd.Duck || s.Ducked || s.Ducking {
		m.duckOnMap(cmd.Duck)
	}
	s.OnLadder = ladder != nil && m.takeLadder(ladder, cmd)
	if s.OnLadder {
		m.climbLadder()
		return
	}
	m.startFalling()
	switch {
	case m.Map.leapMs > 0:
		m.leapOut(cmd.Msec)
	case m.swims():
		m.swim(cmd)
	default:
		m.moveDry(cmd.Jump && ladder == nil)
	}
}

func (m *mover) moveDry(jump bool) {
	s := &m.State
	if jump && m.launch() {
		m.fall()
	}
	if s.OnGround {
		s.Velocity.Z = 0
		m.applyFriction()
		m.applyStamina()
	}
	m.accelerate(m.cos, m.sin)
	m.addBase(1)
	if s.OnGround {
		m.walkSlopes()
	} else {
		m.slideAlong()
	}
	m.findGround()
	m.addBase(-1)
	m.fall()
	if s.OnGround {
		s.Velocity.Z = 0
	}
}

// limitAllKeys counts the key for swimming up, too (PM_CheckParamters).
func (m *mover) limitAllKeys(cmd Command) {
	forward, side, up := float64(cmd.Forward), float64(cmd.Side), float64(m.controls.Up)
	if up != 0 {
		factor := min(m.Settings.MaxSpeed/length(length(forward, side), up), 1)
		forward, side, up = forward*factor, side*factor, up*factor
	}
	m.up = up
	m.limitKeys(forward, side)
}

func (m *mover) duckOnMap(keyDown bool) {
	if m.duckSlows() {
		m.up *= duckedInput
	}
	moved := m.duck(keyDown)
	m.placeEyes()
	m.findRoom()
	if !moved {
		return
	}
	// Some compilers grow a slope less for the standing body, so ducking sinks into it (PM_FixPlayerCrouchStuck).
	for lift := float32(0); lift <= DuckedHeight && m.State.Ducked; lift++ {
		if origin := m.State.Origin.plus(up, float64(lift)); !m.stuckAt(origin) {
			m.State.Origin = origin
			break
		}
	}
	m.findGround()
}

// look and right are the directions of the view.
func (m *mover) look() hull.Vec {
	sin, cos := angle.Sincos(m.controls.Pitch)
	return hull.Vec{X: float64(cos * m.cos), Y: float64(cos * m.sin), Z: -sin}
}

func (m *mover) right() hull.Vec { return hull.Vec{X: m.sin, Y: -m.cos} }

// changeVelocity books the change to a feature.
func (m *mover) changeVelocity(v hull.Vec, by Feature) {
	before := m.speed
	m.State.Velocity.Z = float32(v.Z)
	m.setVelocity(v.X, v.Y, &m.Report.Budget.Collision)
	m.meet(by, math.Abs(m.speed-before))
}

// meet notes a feature, unless another has changed the speed more.
func (m *mover) meet(f Feature, change float64) {
	if f != NoFeature && (m.Map.Met == NoFeature || change > m.most) {
		m.Map.Met, m.most = f, change
	}
}
