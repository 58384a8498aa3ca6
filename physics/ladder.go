package physics

import (
	"cmp"

	"fuser2/physics/internal/hull"
)

const (
	climbSpeed      = 200 // units/s
	ladderJumpSpeed = 270 // units/s, away from its face
)

// findLadder returns the first that the body is in, or nil (PM_Ladder).
func (m *mover) findLadder() *hull.Volume {
	if m.room.isPlain(m.State.Origin) {
		return nil
	}
	origin := m.State.Origin.wide()
	for _, part := range m.view.Near(bodyOf(m.State.Ducked), origin, hull.Ladder) {
		if part.Kind == hull.Ladder && m.view.Holds(part, origin) {
			return &m.view.Volumes[part.Volume]
		}
	}
	return nil
}

// takeLadder sets the velocity by the buttons, and reports whether the player stays on (PM_LadderMove).
func (m *mover) takeLadder(ladder *hull.Volume, cmd Command) bool {
	m.Map.gravity = 0
	switch face := m.view.LadderFace(ladder, m.State.Origin.wide()); {
	case face == hull.Vec{}:
		m.meet(Ladder, 0)
	case cmd.Jump:
		m.changeVelocity(face.Times(ladderJumpSpeed), Ladder)
		return false
	default:
		m.changeVelocity(m.climbVelocity(face, cmd), Ladder)
	}
	return true
}

// climbVelocity turns the wish to go into the face into a climb along it.
func (m *mover) climbVelocity(face hull.Vec, cmd Command) hull.Vec {
	ahead, right := float64(cmp.Compare(cmd.Forward, 0)), float64(cmp.Compare(cmd.Side, 0))
	if c := m.controls; c.HasButtons {
		ahead, right = float64(c.Ahead), float64(c.Right)
	}
	speed := min(climbSpeed, m.Settings.MaxSpeed)
	if m.State.Ducked {
		speed *= duckedInput
	}
	wish := m.look().Times(ahead*speed).Plus(m.right(), right*speed)
	away, sideways := wish.Dot(face), up.wide().Cross(face).Unit()
	v := wish.Plus(face, -away).Plus(face.Cross(sideways), -away)
	underFeet := m.State.Origin.wide()
	underFeet.Z = m.State.Feet() - 1
	if away > 0 && m.view.InWorld(underFeet) {
		return v.Plus(face, climbSpeed)
	}
	return v
}

// climbLadder is the rest of a frame on one: no gravity, friction or ground check.
func (m *mover) climbLadder() {
	m.findWater()
	m.addBase(1)
	m.slideAlong()
	m.addBase(-1)
	m.Map.Met = Ladder // pressing against the wall behind it is part of climbing
}
