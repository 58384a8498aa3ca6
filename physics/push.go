package physics

import "fuser2/physics/internal/hull"

// push sets the base velocity. Those of one frame add up.
func (m *mover) push(velocity hull.Vec) {
	if m.Map.pushed {
		velocity = velocity.Plus(m.Map.base.wide(), 1)
	}
	m.Map.base, m.Map.pushed = narrow(velocity), true
}

// kick adds to the player's own velocity, the first time only.
func (m *mover) kick(trigger *hull.Volume) {
	if m.Map.kicks&trigger.Bit != 0 {
		return
	}
	m.Map.kicks |= trigger.Bit
	m.changeVelocity(m.State.Velocity.wide().Plus(trigger.Velocity, 1), Push)
	m.State.OnGround = m.State.OnGround && m.State.Velocity.Z <= 0
}

// takeBase turns the base velocity into the player's own, once nothing pushes any more (SV_CheckMovingGround).
func (m *mover) takeBase() {
	m.rideConveyor()
	if m.Map.base != (Vector{}) {
		m.meet(Push, 0)
		if !m.Map.pushed {
			m.changeVelocity(m.State.Velocity.wide().Plus(m.Map.base.wide(), 1+float64(m.seconds/2)), Push)
			m.Map.base = Vector{}
		}
	}
	m.Map.pushed = false
}

// addBase adds the base velocity for the length of a move, or with a sign of −1 takes it off again.
func (m *mover) addBase(sign float64) {
	if m.Map.base != (Vector{}) {
		v := m.State.Velocity.plus(m.Map.base, sign)
		m.State.Velocity.Z = v.Z
		m.setVelocity(float64(v.X), float64(v.Y), &m.Report.Budget.Collision)
	}
}
