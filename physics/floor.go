package physics

const (
	// GroundReach is how far below the feet, in units, the floor still counts as ground.
	GroundReach = 2

	restGap        = 1.0 / 32 // units that collisions keep from a surface
	airborneSpeed  = 180      // units/s upward, over which there is no ground check
	slideStopSpeed = 0.1      // units/s along an axis, under which a landing stops it
	walkStopSpeed  = 1        // units/s, under which walking stops
)

// clearance is the height of the feet over the floor.
func (p *Player) clearance() float64 {
	return p.State.Feet() - p.Floor
}

// freeShare is how much of a drop happens before the floor stops it.
func freeShare(clearance, drop float64) float64 {
	if clearance <= restGap {
		return 0
	}
	return (clearance - restGap) / drop
}

// checkGround snaps a player who is near enough to the floor (PM_CategorizePosition).
func (p *Player) checkGround() {
	s, clearance := &p.State, p.clearance()
	s.OnGround = clearance < GroundReach && s.Velocity.Z <= airborneSpeed
	if s.OnGround && clearance > restGap {
		s.Origin.Z = float32(float64(s.Origin.Z) - (clearance - restGap))
	}
}

// walk moves along the floor (PM_WalkMove).
func (p *Player) walk() {
	p.Report.Walked = true
	if p.speed < walkStopSpeed {
		p.setVelocity(0, 0, &p.Report.Budget.Friction)
	}
	p.advance(p.seconds)
}

// fly moves through the air, and slides on if it meets the floor (PM_FlyMove).
func (p *Player) fly() {
	v := &p.State.Velocity
	clearance, drop := p.clearance(), float64(-float64(v.Z)*p.seconds)
	if drop <= clearance || drop <= 0 {
		p.advance(p.seconds)
		return
	}
	falling := float64(p.seconds * freeShare(clearance, drop))
	p.advance(falling)
	v.Z = 0
	p.setVelocity(stopIfTiny(v.X), stopIfTiny(v.Y), &p.Report.Budget.Friction)
	p.advance(p.seconds - falling)
}

func stopIfTiny(v float32) float64 {
	if -slideStopSpeed < v && v < slideStopSpeed {
		return 0
	}
	return float64(v)
}

func (p *Player) advance(seconds float64) {
	o, v := &p.State.Origin, &p.State.Velocity
	o.X = float32(float64(o.X) + float64(float64(v.X)*seconds))
	o.Y = float32(float64(o.Y) + float64(float64(v.Y)*seconds))
	o.Z = float32(float64(o.Z) + float64(float64(v.Z)*seconds))
}
