package physics

const (
	frictionMinSpeed = 0.1 // units/s
	edgeAhead        = 16  // units
	edgeDepth        = 34  // units
)

// applyFriction slows a player on the ground (PM_Friction).
func (p *Player) applyFriction() {
	if p.speed < frictionMinSpeed {
		return
	}
	budget := &p.Report.Budget
	loss := float64(p.Settings.Friction * max(p.speed, p.Settings.StopSpeed) * p.seconds)
	slowed := max(p.speed-loss, 0)
	if p.nearEdge() {
		atEdge := max(p.speed-float64(loss*orDefault(p.Settings.EdgeFriction, DefaultEdgeFriction)), 0)
		budget.EdgeFriction += atEdge - slowed
		budget.Friction -= atEdge - slowed // scaleVelocity books the edge's part to Friction too
		slowed = atEdge
	}
	p.scaleVelocity(slowed/p.speed, &budget.Friction)
}

// nearEdge reports whether the ground ahead is missing. The game sweeps the whole body from the
// height of the feet, so only a drop of about 70 units counts, or 52 ducked.
func (p *Player) nearEdge() bool {
	ahead := p.State.Origin.plus(p.State.Velocity, edgeAhead/p.speed)
	ahead.Z = float32(p.State.Feet())
	return p.sweep(ahead, down, edgeDepth).free()
}
