package physics

import "fuser2/physics/internal/hull"

const (
	// GroundReach is how far below the feet, in units, a surface still counts as ground.
	GroundReach = 2

	airborneSpeed = 180 // units/s upward, over which there is no ground check
)

// checkGround snaps a player who is near enough to the ground (PM_CategorizePosition).
func (p *Player) checkGround() {
	s := &p.State
	s.OnGround = false
	if s.Velocity.Z > airborneSpeed {
		return
	}
	if h := p.sweep(s.Origin, down, GroundReach); h.isGround() {
		p.advance(down, GroundReach, h.share)
		s.OnGround = true
	}
}

// Clearance is how far the player could go straight down, in units. It is at most 8,192, a map's whole height.
func (p *Player) Clearance() float64 {
	const deepest = 8192
	return p.sweep(p.State.Origin, down, deepest).share * deepest
}

// A groundCheck on a map is kept, since the next frame starts by making the same one.
type groundCheck struct {
	world            *World
	origin           Vector
	ducked, onGround bool
}

// findGround is checkGround on a map, with water and conveyors.
func (m *mover) findGround() {
	s, last := &m.State, &m.Map.checked
	rises := s.Velocity.Z > airborneSpeed
	if last.world == m.World && last.origin == s.Origin && last.ducked == s.Ducked && !rises {
		s.OnGround = last.onGround
		return
	}
	m.findWater()
	s.OnGround, m.Map.conveyor = false, 0
	if rises {
		return
	}
	origin, below := s.Origin, Vector{s.Origin.X, s.Origin.Y, s.Origin.Z - GroundReach}
	if m.room.supports(origin, below) {
		s.OnGround, m.Map.leapMs = true, 0
	} else {
		m.settle(below)
	}
	if s.Origin == origin && m.Map.Water == 0 {
		last.world, last.origin, last.ducked, last.onGround = m.World, origin, s.Ducked, s.OnGround
	}
}

// settle puts the player on any ground on the way to a point below.
func (m *mover) settle(below Vector) {
	var h hull.Hit
	s, origin := &m.State, m.State.Origin
	m.trace(&h, origin, below)
	if h.Normal.Z < groundNormalZ {
		return
	}
	s.OnGround, m.Map.leapMs = true, 0
	if h.Volume > 0 && m.view.Volumes[h.Volume].Kind == hull.Conveyor {
		m.Map.conveyor = int16(h.Volume)
	}
	if m.swims() {
		return
	}
	if h.Share > 0 {
		s.Origin = origin.towards(below, h.Share)
	}
	if s.Origin == origin && m.Map.conveyor == 0 {
		m.room.noteRest(origin, below)
	}
}
