package physics

import "fuser2/physics/internal/hull"

// trace is the sweep, with all that a map can tell.
func (m *mover) trace(h *hull.Hit, from, to Vector) {
	if m.room.isClear(to) && m.room.isClear(from) {
		*h = hull.Hit{Share: 1}
		return
	}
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

// slideAlong is slide among faces at any angle, where two can make a crease (PM_FlyMove).
func (m *mover) slideAlong() {
	s := &m.State
	if s.Velocity == (Vector{}) {
		return
	}
	var h hull.Hit
	m.goTowards(&h, s.Origin.plus(s.Velocity, m.seconds))
	if h.Share < 1 {
		m.slideOn(&h)
	}
}

// slideOn is the rest of a slide, from where its first sweep has stopped.
func (m *mover) slideOn(h *hull.Hit) {
	s := &m.State
	var listed [slideSweeps]hull.Vec
	faces, first, unclipped, timeLeft, moved := listed[:0], s.Velocity.wide(), s.Velocity.wide(), m.seconds, false
	for sweeps := 0; sweeps < slideSweeps && s.Velocity != (Vector{}); sweeps++ {
		if sweeps > 0 {
			m.goTowards(h, s.Origin.plus(s.Velocity, timeLeft))
		}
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
