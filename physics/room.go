package physics

import "fuser2/physics/internal/hull"

// A room is the hull.Room that a player is in. Most frames stay in one, and then ask the map next to nothing.
type room struct {
	world         *World
	low, high     Vector
	floor         float32
	rest          float32 // the height at which a ground check found the floor and moved nobody, if rested
	rested        bool
	ducked, plain bool
}

// findRoom must run at the start of a frame, and whenever the body may have changed.
func (m *mover) findRoom() {
	s, r := &m.State, &m.room
	if r.world == m.World && r.ducked == s.Ducked && r.isClear(s.Origin) {
		return
	}
	found := m.view.RoomAround(bodyOf(s.Ducked), s.Origin.wide(), m.kinds&hull.Solids)
	r.low, r.high, r.floor = narrow(found.Low), narrow(found.High), float32(found.Floor)
	r.world, r.ducked, r.plain, r.rested = m.World, s.Ducked, found.Plain, false
}

// holds leaves out the bounds themselves, which rounding to float32 may have moved outwards.
func (r *room) holds(v Vector) bool {
	return r.low.X < v.X && v.X < r.high.X && r.low.Y < v.Y && v.Y < r.high.Y && r.low.Z < v.Z && v.Z < r.high.Z
}

// isClear reports whether an origin is in the room and over its floor. The way between two such is free.
func (r *room) isClear(v Vector) bool { return v.Z > r.floor && r.holds(v) }

// isPlain reports whether an origin is known to be in no liquid, ladder or trigger.
func (r *room) isPlain(v Vector) bool { return r.plain && r.holds(v) }

// noteRest keeps a ground check that found ground and moved nobody.
func (r *room) noteRest(origin, below Vector) {
	if r.holds(origin) && r.holds(below) {
		r.rest, r.rested = origin.Z, true
	}
}

// supports reports whether a ground check would repeat the one noted. The floor is level, so only the height matters.
func (r *room) supports(origin, below Vector) bool {
	return r.rested && origin.Z == r.rest && r.holds(origin) && r.holds(below)
}
