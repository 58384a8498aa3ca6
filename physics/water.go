package physics

import (
	"math"

	"fuser2/physics/internal/hull"
)

const (
	swimmingLevel = 2
	swimShare     = 0.8 // of the wished speed
	sinkSpeed     = 60  // units/s, wished with no key down
)

func (m *mover) swims() bool { return m.Map.Water >= swimmingLevel }

// placeEyes follows the view down through a duck.
func (m *mover) placeEyes() {
	const duckedEyes = 12
	standing, sinks := 17.0, 23.0
	if m.Settings.Game == HalfLife {
		standing, sinks = 28, 34
	}
	switch s := &m.State; {
	case s.Ducked:
		m.eyes = duckedEyes
	case s.Ducking:
		u := min(float64(duckTimerStartMs-s.DuckTimer)/(duckTimerStartMs-duckTimerDoneMs), 1)
		m.eyes = standing - float64(sinks*u*u*(3-float64(2*u)))
	default:
		m.eyes = standing
	}
}

// findWater counts how many of the feet, the waist and the eyes are in a liquid (PM_CheckWater).
func (m *mover) findWater() {
	m.Map.checked.world = nil // its level is overwritten
	if m.room.isPlain(m.State.Origin) {
		m.Map.liquid, m.Map.Water = hull.Empty, 0
		return
	}
	origin := m.State.Origin.wide()
	m.Map.liquid = int8(m.view.LiquidAt(origin, 1-halfHeight(m.State.Ducked)))
	switch {
	case m.Map.liquid == hull.Empty:
		m.Map.Water = 0
	case m.view.LiquidAt(origin, 0) == hull.Empty:
		m.Map.Water = 1
	case m.view.LiquidAt(origin, m.eyes) == hull.Empty:
		m.Map.Water = 2
	default:
		m.Map.Water = 3
	}
}

// swim is the rest of a frame in water to the waist or deeper.
func (m *mover) swim(cmd Command) {
	s := &m.State
	if m.Map.Water == swimmingLevel {
		m.seekBank()
	}
	if cmd.Jump && m.Map.leapMs > 0 {
		m.Map.leapMs -= int16(cmd.Msec)
	} else if cmd.Jump {
		s.OnGround, s.Velocity.Z = false, [...]float32{100, 80, 50}[hull.Water-m.Map.liquid] // water, slime, lava
	}
	m.addBase(1)
	m.changeVelocity(m.stroke(), Water)

	var h hull.Hit
	end := s.Origin.plus(s.Velocity, m.seconds)
	above := end.plus(up, orDefault(m.Settings.StepSize, DefaultStepSize)+1)
	m.trace(&h, above, end)
	if h.Inside {
		m.slideAlong()
	} else {
		s.Origin = above.towards(end, h.Share)
	}
	m.addBase(-1)
	m.findGround()
}

// stroke returns the velocity after the water's friction and the keys (PM_WaterMove).
func (m *mover) stroke() hull.Vec {
	wish := m.look().Times(m.forward).Plus(m.right(), m.side)
	wish.Z += m.up
	if m.forward == 0 && m.side == 0 && m.up == 0 {
		wish.Z = -sinkSpeed
	}
	speed := float64(swimShare * min(wish.Length(), m.Settings.MaxSpeed))
	v := m.State.Velocity.wide().Times(max(1-float64(m.Settings.Friction*m.seconds), 0))
	gain := min(speed-v.Length(), m.Settings.Accelerate*m.seconds*speed)
	return v.Plus(wish.Unit(), max(gain, 0))
}

// seekBank starts a climb out if the player faces a wall with room over it (PM_CheckWaterJump).
func (m *mover) seekBank() {
	const fastestSink, reach, waist, upright = -180, 24, 8, 0.1
	const leapUp, leapOn, leapMs = 225, 50, 2000
	s, ahead := &m.State, hull.Vec{X: m.cos, Y: m.sin}
	if s.Velocity.Z < fastestSink || s.Velocity.wide().Dot(ahead) < 0 {
		return
	}
	feel := func(height float64) (h hull.Hit) {
		from := s.Origin.plus(up, height).wide()
		m.view.Sweep(&h, hull.Point, from, from.Plus(ahead, reach), m.kinds&hull.Solids)
		return h
	}
	if bank := feel(waist); bank.Share < 1 && math.Abs(bank.Normal.Z) < upright && feel(halfHeight(s.Ducked)).Share == 1 {
		s.Velocity.Z, m.Map.leapMs = leapUp, leapMs
		m.Map.leap = [2]float32{float32(-leapOn * bank.Normal.X), float32(-leapOn * bank.Normal.Y)}
	}
}

// leapOut is the rest of a frame while the player climbs out (PM_WaterJump).
func (m *mover) leapOut(msec uint8) {
	m.Map.leapMs = max(m.Map.leapMs-int16(msec), 0)
	if m.Map.Water == 0 {
		m.Map.leapMs = 0
	}
	m.changeVelocity(Vector{m.Map.leap[0], m.Map.leap[1], m.State.Velocity.Z}.wide(), Water)
	m.slideAlong()
	m.findWater()
	m.Map.Met = Water // pressing against the bank is part of climbing out
}
