package physics

const (
	slideStopSpeed = 0.1 // units/s along an axis, under which a collision stops it
	walkStopSpeed  = 1   // units/s, under which walking stops
	slideSweeps    = 4
)

// walk moves along the ground, and up a step if that gets further (PM_WalkMove).
func (p *Player) walk() {
	p.Report.Walked = true
	if p.speed < walkStopSpeed {
		p.setVelocity(0, 0, &p.Report.Budget.Friction)
	}
	if p.sweep(p.State.Origin, p.State.Velocity, p.seconds).free() {
		p.coast(p.seconds)
		return
	}
	start, climber := p.State.Origin, *p
	p.slide()
	landed := climber.climb()
	if landed && start.DistanceTo(climber.State.Origin) >= start.DistanceTo(p.State.Origin) {
		*p = climber
	}
}

// climb slides a step higher, and reports whether it came down on ground.
func (p *Player) climb() bool {
	height := orDefault(p.Settings.StepSize, DefaultStepSize)
	p.advance(up, height, p.sweep(p.State.Origin, up, height).share)
	p.slide()
	h := p.sweep(p.State.Origin, down, height)
	p.advance(down, height, h.share)
	return h.isGround()
}

// slide moves by the velocity, and on along whatever it meets (PM_FlyMove).
func (p *Player) slide() {
	s, timeLeft, moved := &p.State, p.seconds, false
	for range slideSweeps {
		h := p.sweep(s.Origin, s.Velocity, timeLeft)
		if h.free() {
			p.coast(timeLeft)
			return
		}
		taken := p.advance(s.Velocity, timeLeft, h.share)
		moved = moved || taken > 0
		timeLeft -= float64(timeLeft * taken)
		p.clipVelocity(h.normal)
	}
	if !moved {
		s.Velocity.Z = 0
		p.setVelocity(0, 0, &p.Report.Budget.Collision)
	}
}

// coast moves by the velocity, on a way that a sweep found free.
func (p *Player) coast(time float64) {
	p.State.Origin = p.State.Origin.plus(p.State.Velocity, time)
}

// advance moves by the free share of rate × time, and returns the share taken. That is 0 if rounding
// to float32 would leave the body stuck, as it can at a corner or far from the map's centre.
func (p *Player) advance(rate Vector, time, share float64) (taken float64) {
	end := p.State.Origin.plus(rate, time*share)
	if share < 1 && end != p.State.Origin && p.stuckAt(end) {
		return 0
	}
	p.State.Origin = end
	return share
}

// clipVelocity takes away the speed into a plane (PM_ClipVelocity).
func (p *Player) clipVelocity(normal Vector) {
	budget := &p.Report.Budget
	v := p.State.Velocity.plus(normal, -p.State.Velocity.dot(normal))
	p.setVelocity(float64(v.X), float64(v.Y), &budget.Collision)
	p.setVelocity(stopIfTiny(v.X), stopIfTiny(v.Y), &budget.Friction)
	p.State.Velocity.Z = float32(stopIfTiny(v.Z))
}

func stopIfTiny(v float32) float64 {
	if -slideStopSpeed < v && v < slideStopSpeed {
		return 0
	}
	return float64(v)
}
