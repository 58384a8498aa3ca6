package physics

import "math"

const (
	// JumpStamina is what a jump sets stamina to, in ms.
	JumpStamina = 1315.789429
	// StaminaCost is the share of speed that each millisecond of stamina takes.
	StaminaCost = 0.00019
)

// StaminaFactor is the share of a launch, or of the speed in a frame on the ground, that some stamina leaves.
func StaminaFactor(stamina float32) float64 {
	return 1 - float64(StaminaCost*float64(stamina))
}

// applyStamina slows a player on the ground. Without a restore rate it takes
// the same share however short the frame, which is why fps matters (PM_WalkMove).
func (p *Player) applyStamina() {
	factor := StaminaFactor(p.State.Stamina)
	if factor < 1 {
		if rate := p.Settings.RestoreRate; rate > 0 {
			factor = math.Pow(factor, p.seconds*rate)
		}
		p.scaleVelocity(factor, &p.Report.Budget.Stamina)
	}
	p.Report.Factor = float32(factor)
}
