package physics

const (
	// GroundReach is how far below the feet, in units, a surface still counts as ground.
	GroundReach = 2

	airborneSpeed  = 180 // units/s upward, over which there is no ground check
	slideStopSpeed = 0.1 // units/s along an axis, under which a collision stops it
	walkStopSpeed  = 1   // units/s, under which walking stops
	slideSweeps    = 4
)

// checkGround snaps a player who is near enough to the ground (PM_CategorizePosition).
func (p *Player) checkGround() {
	s := &p.State
	s.OnGround = false
	if s.Velocity.Z > airborneSpeed {
		return
	}
	if h := p.sweep(s.Origin, down, GroundReach); h.face == top {
		s.Origin, s.OnGround = h.end, true
	}
}

// walk moves along the ground, and up a step if that gets further (PM_WalkMove).
func (p *Player) walk() {
	p.Report.Walked = true
	if p.speed < walkStopSpeed {
		p.setVelocity(0, 0, &p.Report.Budget.Friction)
	}
	if h := p.sweep(p.State.Origin, p.State.Velocity, p.seconds); h.free() {
		p.State.Origin = h.end
		return
	}
	start, high := p.State.Origin, *p
	p.slide()
	if high.climb() && start.DistanceTo(high.State.Origin) >= start.DistanceTo(p.State.Origin) {
		*p = high
	}
}

// climb slides a step higher, and reports whether it came down on ground.
func (p *Player) climb() bool {
	origin, step := &p.State.Origin, orDefault(p.Settings.StepSize, DefaultStepSize)
	*origin = p.sweep(*origin, up, step).end
	p.slide()
	h := p.sweep(*origin, down, step)
	*origin = h.end
	return h.face == top
}

// slide moves by the velocity, and on along whatever it meets (PM_FlyMove).
func (p *Player) slide() {
	s, left, moved := &p.State, p.seconds, false
	for range slideSweeps {
		h := p.sweep(s.Origin, s.Velocity, left)
		s.Origin = h.end
		if h.free() {
			return
		}
		moved = moved || h.share > 0
		left -= float64(left * h.share)
		p.clipVelocity(h.face)
	}
	if !moved {
		s.Velocity.Z = 0
		p.setVelocity(0, 0, &p.Report.Budget.Collision)
	}
}

// clipVelocity takes away the speed into a face (PM_ClipVelocity).
func (p *Player) clipVelocity(met face) {
	v, budget := &p.State.Velocity, &p.Report.Budget
	switch met {
	case wallX:
		p.setVelocity(0, float64(v.Y), &budget.Collision)
	case wallY:
		p.setVelocity(float64(v.X), 0, &budget.Collision)
	case top, underside:
		v.Z = 0
	}
	v.Z = float32(stopIfTiny(v.Z))
	p.setVelocity(stopIfTiny(v.X), stopIfTiny(v.Y), &budget.Friction)
}

func stopIfTiny(v float32) float64 {
	if -slideStopSpeed < v && v < slideStopSpeed {
		return 0
	}
	return float64(v)
}
