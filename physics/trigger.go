package physics

import "fuser2/physics/internal/hull"

// touchTriggers lets each that holds the origin act, after a frame (SV_TouchLinks).
func (m *mover) touchTriggers() {
	if m.room.isPlain(m.State.Origin) {
		return
	}
	origin := m.State.Origin.wide()
	for _, part := range m.view.Near(bodyOf(m.State.Ducked), origin, hull.Triggers) {
		if part.Kind&m.kinds&hull.Triggers == 0 || !m.view.Holds(part, origin) {
			continue
		}
		switch trigger := &m.view.Volumes[part.Volume]; trigger.Kind {
		case hull.Push:
			m.push(trigger.Velocity)
		case hull.Kick:
			m.kick(trigger)
		case hull.Gravity:
			m.Map.gravity = trigger.Factor
		default:
			m.teleport(trigger.Target)
			return // the player has left the others
		}
	}
}
