package physics

// fallHalfFrame applies half of a frame's gravity. The game applies one half
// before the move and one after, which makes the arc exact at any frame rate.
func (p *Player) fallHalfFrame() {
	v := &p.State.Velocity
	v.Z = float32(float64(v.Z) - float64(p.Settings.Gravity*p.seconds*0.5))
	p.limitVelocity()
}

// limitVelocity holds each axis within MaxVelocity (PM_CheckVelocity).
// The test is apart from the work so that it is inlined.
func (p *Player) limitVelocity() {
	limit, up := p.Settings.MaxVelocity, float64(p.State.Velocity.Z)
	if p.speed > limit || up*up > limit*limit {
		p.clampAxes()
	}
}

func (p *Player) clampAxes() {
	limit, v := p.Settings.MaxVelocity, &p.State.Velocity
	clamp := func(axis float32) float64 { return min(max(float64(axis), -limit), limit) }
	v.Z = float32(clamp(v.Z))
	p.setVelocity(clamp(v.X), clamp(v.Y), &p.Report.Budget.Cap)
}
