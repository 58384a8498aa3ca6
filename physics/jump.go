package physics

import "math"

// FullLaunch is the upward speed of a jump with no stamina, in units/s, at the
// default JumpHeight.
const FullLaunch = 268.32815729997475

// Launch is the upward speed of a jump with no stamina, in units/s. It is
// √(2 × 800 × JumpHeight), whatever the server's gravity.
func (s *Settings) Launch() float64 {
	return math.Sqrt(2 * 800 * orDefault(s.JumpHeight, DefaultJumpHeight))
}

// launch runs while the jump key is down, and reports whether the player jumps. Half a frame of gravity must follow (PM_Jump).
func (p *Player) launch() bool {
	s := &p.State
	if !s.OnGround || (s.JumpHeld && !p.Settings.AutoHop) {
		return false
	}
	s.OnGround = false
	margin := p.capSpeed()

	factor := StaminaFactor(s.Stamina)
	s.Velocity.Z = float32(factor * p.Settings.Launch())
	p.Report.Jumped, p.Report.Factor = true, float32(factor)
	p.Report.Jump = Jump{Stamina: s.Stamina, Launch: s.Velocity.Z, OriginZ: s.Origin.Z, CapMargin: float32(margin)}
	if p.Settings.HasStamina() {
		s.Stamina = JumpStamina
	}
	return true
}

// capSpeed crops a jump that is too fast, and returns its margin under the
// limit. The half frame of gravity already in the velocity counts too
// (PM_PreventMegaBunnyJumping).
func (p *Player) capSpeed() (margin float64) {
	vz := float64(p.State.Velocity.Z)
	whole := math.Sqrt(float64(p.speed*p.speed) + float64(vz*vz))
	margin = p.Settings.CapLimit() - whole
	if p.Settings.Cap && margin < 0 {
		p.scaleVelocity(p.Settings.croppedSpeed()/whole, &p.Report.Budget.Cap)
	}
	return margin
}
