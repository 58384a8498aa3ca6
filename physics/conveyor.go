package physics

// rideConveyor counts standing on one as a push.
func (m *mover) rideConveyor() {
	volumes, belt := m.view.Volumes, int(m.Map.conveyor)
	if m.State.OnGround && 0 < belt && belt < len(volumes) { // the player may have been on another map
		m.push(volumes[belt].Velocity)
	}
}
