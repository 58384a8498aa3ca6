package physics

// fallHalfFrame applies half of a frame's gravity. The game applies one half
// before the move and one after, which makes the arc exact at any frame rate.
func (p *Player) fallHalfFrame() {
	v := &p.State.Velocity
	v.Z = float32(float64(v.Z) - float64(p.Settings.Gravity*p.seconds*0.5))
}

// tooFast is false if no axis can be over MaxVelocity, which spares most frames the call of limitVelocity.
func (p *Player) tooFast() bool {
	limit, vz := p.Settings.MaxVelocity, float64(p.State.Velocity.Z)
	return p.speed > limit || vz*vz > limit*limit
}

// limitVelocity holds each axis within MaxVelocity, after each half of gravity (PM_CheckVelocity).
// The game also does so before and after the move, which changes nothing: only the keys
// add speed in between, and the second half of gravity follows them.
func (p *Player) limitVelocity() {
	limit, v := p.Settings.MaxVelocity, &p.State.Velocity
	clamp := func(axis float32) float64 { return min(max(float64(axis), -limit), limit) }
	v.Z = float32(clamp(v.Z))
	p.setVelocity(clamp(v.X), clamp(v.Y), &p.Report.Budget.Cap)
}

// startFalling is the first half of gravity on a map, in which an upward push acts too (PM_AddCorrectGravity).
func (m *mover) startFalling() {
	if m.swims() || m.Map.leapMs > 0 {
		return
	}
	if lift := &m.Map.base.Z; *lift != 0 {
		m.State.Velocity, *lift = m.State.Velocity.plus(Vector{Z: *lift}, m.seconds), 0
	}
	m.fall()
}

// fall is half a frame of the player's own gravity, which a trigger may have changed (PM_FixupGravityVelocity).
func (m *mover) fall() {
	if v := &m.State.Velocity; !m.swims() {
		gravity := m.Settings.Gravity
		if m.Map.gravity != 0 {
			gravity *= float64(m.Map.gravity)
		}
		v.Z = float32(float64(v.Z) - float64(gravity*m.seconds*0.5))
	}
	if m.tooFast() {
		m.limitVelocity()
	}
}
