package physics

import "fuser2/physics/internal/hull"

// trace is the sweep, with all that a map can tell.
func (m *mover) trace(h *hull.Hit, from, to Vector) {
	m.view.Sweep(h, bodyOf(m.State.Ducked), from.wide(), to.wide(), m.kinds&hull.Solids)
}

// goTowards moves the player as far as a way is free.
func (m *mover) goTowards(h *hull.Hit, to Vector) {
	origin := &m.State.Origin
	m.trace(h, *origin, to)
	*origin = origin.towards(to, h.Share)
}

func (v Vector) towards(to Vector, share float64) Vector {
	if share == 1 {
		return to
	}
	return narrow(v.wide().Towards(to.wide(), share))
}

// walkSlopes is walk among faces at any angle (PM_WalkMove).
func (m *mover) walkSlopes() {
	s := &m.State
	m.Report.Walked = true
	if m.speed < walkStopSpeed {
		m.setVelocity(0, 0, &m.Report.Budget.Friction)
		return
	}
	var h hull.Hit
	end := s.Origin.plus(Vector{X: s.Velocity.X, Y: s.Velocity.Y}, m.seconds)
	m.trace(&h, s.Origin, end)
	if h.Share == 1 {
		s.Origin = end
		return
	}
	start, climber := s.Origin, *m
	m.slideAlong()
	if climber.stepUp() && start.DistanceTo(climber.State.Origin) >= start.DistanceTo(s.Origin) {
		climber.State.Velocity.Z = s.Velocity.Z
		*m = climber
	}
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

// slideAlong is slide among faces at any angle, where two can make a crease (PM_FlyMove).
func (m *mover) slideAlong() {
	s := &m.State
	var h hull.Hit
	var listed [slideSweeps]hull.Vec
	faces, first, unclipped, timeLeft, moved := listed[:0], s.Velocity.wide(), s.Velocity.wide(), m.seconds, false
	for sweeps := 0; sweeps < slideSweeps && s.Velocity != (Vector{}); sweeps++ {
		m.goTowards(&h, s.Origin.plus(s.Velocity, timeLeft))
		switch {
		case h.Share == 1:
			return
		case h.AllInside:
			m.changeVelocity(hull.Vec{}, Wall)
			return
		case h.Share > 0:
			faces, unclipped, moved = faces[:0], s.Velocity.wide(), true
		}
		timeLeft -= float64(timeLeft * h.Share)
		faces = append(faces, h.Normal)
		v := alongFaces(unclipped, faces)
		if len(faces) == 1 && !s.OnGround && !s.OnLadder {
			unclipped = v
		} else if v.Dot(first) <= 0 {
			v = hull.Vec{}
		}
		m.changeVelocity(v, featureOf(h.Normal))
	}
	if !moved && s.Velocity != (Vector{}) {
		m.changeVelocity(hull.Vec{}, Wall)
	}
}
