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
	drop := float64(p.Settings.Friction * max(p.speed, p.Settings.StopSpeed) * p.seconds)
	left := max(p.speed-drop, 0)
	if p.World != nil && p.nearEdge() { // a floor has no edge
		atEdge := max(p.speed-float64(drop*orDefault(p.Settings.EdgeFriction, DefaultEdgeFriction)), 0)
		budget.EdgeFriction += atEdge - left
		budget.Friction -= atEdge - left
		left = atEdge
	}
	p.scaleVelocity(left/p.speed, &budget.Friction)
}

// nearEdge looks for ground ahead. The game sweeps the whole body from the
// height of the feet, so only a drop of about 70 units counts, or 52 ducked.
func (p *Player) nearEdge() bool {
	ahead := p.State.Origin.plus(p.State.Velocity, edgeAhead/p.speed)
	ahead.Z = float32(p.State.Feet())
	return p.sweep(ahead, down, edgeDepth).free()
}
