package physics

const (
	// GroundReach is how far below the feet, in units, a surface still counts as ground.
	GroundReach = 2

	airborneSpeed = 180 // units/s upward, over which there is no ground check
)

// checkGround snaps a player who is near enough to the ground (PM_CategorizePosition).
func (p *Player) checkGround() {
	s := &p.State
	s.OnGround = false
	if s.Velocity.Z > airborneSpeed {
		return
	}
	if h := p.sweep(s.Origin, down, GroundReach); h.isGround() {
		p.advance(down, GroundReach, h.share)
		s.OnGround = true
	}
}

// Clearance is how far the player could go straight down, in units. It is at most 8,192, a map's whole height.
func (p *Player) Clearance() float64 {
	const deepest = 8192
	return p.sweep(p.State.Origin, down, deepest).share * deepest
}
