package physics

import "fuser2/physics/internal/hull"

// walkSlopes is walk among faces at any angle (PM_WalkMove).
func (m *mover) walkSlopes() {
	s := &m.State
	m.Report.Walked = true
	if m.speed < walkStopSpeed {
		m.setVelocity(0, 0, &m.Report.Budget.Friction)
		return
	}
	var h hull.Hit
	end := s.Origin.plus(s.Velocity, m.seconds)
	m.trace(&h, s.Origin, end)
	if h.Share == 1 {
		s.Origin = end
		return
	}
	start, mayStep := m.progress(), m.mayStepUp()
	s.Origin = s.Origin.towards(end, h.Share)
	m.slideOn(&h) // the sweep above serves as the slide's first
	if !mayStep {
		return
	}
	low := m.progress()
	m.resume(&start)
	if m.stepUp() && start.origin.DistanceTo(s.Origin) >= start.origin.DistanceTo(low.origin) {
		s.Velocity.Z = low.velocity.Z
	} else {
		m.resume(&low)
	}
}

// mayStepUp is false where only upright walls are within reach. The way down from a step would
// then end at the height that the player came from, just short of the ground.
func (m *mover) mayStepUp() bool {
	origin, height := m.State.Origin, orDefault(m.Settings.StepSize, DefaultStepSize)
	top := origin.plus(up, height)
	bottom := top.plus(down, height) // rounding can put it under the origin
	bottom.Z = min(bottom.Z, origin.Z)
	reach := float64(m.speed*m.seconds) + 1 // with room for rounding
	low, high := bottom.wide().Minus(hull.Vec{X: reach, Y: reach}), top.wide().Plus(hull.Vec{X: 1, Y: 1}, reach)
	body, solids := bodyOf(m.State.Ducked), m.kinds&hull.Solids
	// From inside a solid the way up is barred, so the way down would end a whole step lower.
	return !m.view.OnlyWalls(body, low, high, solids) || m.view.InSolid(body, origin.wide(), solids)
}

// stepUp slides a step higher, and reports whether it came down on ground.
func (m *mover) stepUp() bool {
	var h hull.Hit
	origin, height := &m.State.Origin, orDefault(m.Settings.StepSize, DefaultStepSize)
	from := origin.Z
	m.goTowards(&h, origin.plus(up, height))
	m.slideAlong()
	m.goTowards(&h, origin.plus(down, height))
	if h.Normal.Z < 1 {
		m.meet(Slope, 0)
	} else if origin.Z > from+restGap {
		m.meet(Stair, 0)
	}
	return h.Normal.Z >= groundNormalZ
}

// progress is all that a slide changes, and much less to copy than a Player.
type progress struct {
	origin, velocity       Vector
	speed, collision, most float64
	met                    Feature
}

func (m *mover) progress() progress {
	return progress{m.State.Origin, m.State.Velocity, m.speed, m.Report.Budget.Collision, m.most, m.Map.Met}
}

func (m *mover) resume(p *progress) {
	m.State.Origin, m.State.Velocity, m.Map.Met = p.origin, p.velocity, p.met
	m.speed, m.Report.Budget.Collision, m.most = p.speed, p.collision, p.most
}
