package physics

import "fuser2/physics/internal/hull"

// touchTriggers lets each that holds the origin act, after a frame (SV_TouchLinks).
func (m *mover) touchTriggers() {
	c, origin := m.compiled, m.State.Origin.wide()
	for _, part := range c.Near(bodyOf(m.State.Ducked), origin) {
		trigger := &c.Volumes[part.Volume]
		if trigger.Kind&c.kinds&hull.Triggers == 0 || !c.Holds(part, origin) {
			continue
		}
		switch trigger.Kind {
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
