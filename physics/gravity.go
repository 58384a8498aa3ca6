package physics

// fallHalfFrame applies half of a frame's gravity. The game applies one half
// before the move and one after, which makes the arc exact at any frame rate.
func (p *Player) fallHalfFrame() {
	v := &p.State.Velocity
	v.Z = float32(float64(v.Z) - float64(p.Settings.Gravity*p.seconds*0.5))
	if limit, up := p.Settings.MaxVelocity, float64(v.Z); p.speed > limit || up*up > limit*limit {
		p.limitVelocity()
	}
}

// limitVelocity holds each axis within MaxVelocity (PM_CheckVelocity). The game
// also does so before and after the move, which changes nothing: only the keys
// add speed in between, and the second half of gravity follows them.
func (p *Player) limitVelocity() {
	limit, v := p.Settings.MaxVelocity, &p.State.Velocity
	clamp := func(axis float32) float64 { return min(max(float64(axis), -limit), limit) }
	v.Z = float32(clamp(v.Z))
	p.setVelocity(clamp(v.X), clamp(v.Y), &p.Report.Budget.Cap)
}
