package physics

// Report tells what the last command did, as noted by the step while doing it.
type Report struct {
	Budget Budget
	// Factor is what stamina multiplied the launch speed or the ground speed by.
	// It is 0 in a frame that had neither a jump nor a move on the ground.
	Factor float32
	Walked bool // the move was on the ground, with friction
	// Deprecated: Use DoubleDucked, which is the same.
	Lifted       bool
	DoubleDucked bool // an unfinished duck was released on the ground, which lifts the player
	Jumped       bool
	Jump         Jump // set if Jumped
}

// Jump is a take-off as the game saw it.
type Jump struct {
	Stamina float32 // ms, as the jump used it
	Launch  float32 // units/s upward, before any gravity
	OriginZ float32 // units, after any standing up
	// CapMargin is how far the whole velocity was under the cap's limit, in
	// units/s. Below 0 the jump is cropped, if the cap is on.
	CapMargin float32
}

// Budget splits a change of horizontal speed by cause, in units/s. Losses are
// negative, and the parts add up to the change.
type Budget struct {
	Strafing float64 `json:"strafing"` // the keys, in the air
	Running  float64 `json:"running"`  // the keys, on the ground
	Friction float64 `json:"friction"` // with the game's rounding of a crawl to a stop
	Stamina  float64 `json:"stamina"`
	Cap      float64 `json:"cap"` // the crop at a jump, and MaxVelocity

	Collision    float64 `json:"collision"`     // with walls, and on a map with any Feature
	EdgeFriction float64 `json:"edge_friction"` // beyond what Friction would have taken anyway
}

// Add adds another budget's parts to b.
func (b *Budget) Add(other *Budget) {
	b.Strafing += other.Strafing
	b.Running += other.Running
	b.Friction += other.Friction
	b.Stamina += other.Stamina
	b.Cap += other.Cap
	b.Collision += other.Collision
	b.EdgeFriction += other.EdgeFriction
}

// setVelocity is the only place where horizontal velocity changes, so no change
// can miss the budget.
func (p *Player) setVelocity(x, y float64, cause *float64) {
	p.State.Velocity.X, p.State.Velocity.Y = float32(x), float32(y)
	speed := p.State.Speed()
	*cause += speed - p.speed
	p.speed = speed
}

func (p *Player) scaleVelocity(factor float64, cause *float64) {
	p.setVelocity(float64(p.State.Velocity.X)*factor, float64(p.State.Velocity.Y)*factor, cause)
}
