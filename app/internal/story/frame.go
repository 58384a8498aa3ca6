package story

import (
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// FrameFormula shows what stamina did in one frame, with the numbers that the step noted.
func FrameFormula(r *run.Run, index int) []string {
	settings, frame := &r.Settings, &r.Frames[index]
	report := &frame.Report
	if !settings.HasStamina() {
		return []string{"σ = 0: this server has no stamina."}
	}
	before, stamina := r.Before(index).Stamina, frame.State.Stamina
	if report.Jumped {
		stamina = report.Jump.Stamina
	}
	timer := words.Legacy("σ = max(%.2f − %d, 0) = %.2f", before, frame.Command.Msec, stamina)
	factor := words.Legacy("(1 − %.5f × %.2f)", physics.StaminaCost, stamina)
	switch {
	case report.Jumped:
		return []string{
			timer,
			words.Legacy("launch = %s × %.2f = %.2f u/s", factor, settings.Launch(), report.Jump.Launch),
			words.Legacy("The jump then sets σ to %.2f.", frame.State.Stamina),
		}
	case report.Walked:
		if settings.RestoreRate > 0 {
			factor += words.Legacy(" ^ (%d ÷ 1000 × %g)", frame.Command.Msec, settings.RestoreRate)
		}
		return []string{
			timer,
			words.Legacy("speed × %s = speed × %.4f", factor, report.Factor),
			words.Legacy("Stamina took %.2f u/s, after friction took %.2f.", 0-report.Budget.Stamina, 0-report.Budget.Friction-report.Budget.EdgeFriction),
		}
	case frame.State.OnGround:
		return []string{timer, factor + " is not applied:", "the player landed only after this frame’s move."}
	default:
		return []string{timer, factor + " is not applied:", "stamina does nothing in the air."}
	}
}

// FramePosture says how and where a frame leaves the player.
func FramePosture(frame *run.Frame) string {
	posture, place := "standing", "in the air"
	if frame.State.Ducked {
		posture = "ducked"
	} else if frame.State.Ducking {
		posture = "ducking"
	}
	if frame.State.OnGround && frame.Report.Walked {
		place = "on the ground"
	} else if frame.State.OnGround {
		place = "just landed"
	}
	return posture + ", " + place
}
