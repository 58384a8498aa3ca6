package story

import (
	"strings"

	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// FrameFormula shows what stamina did in one frame, with the numbers that the step noted.
func FrameFormula(r *run.Run, index int) []string {
	settings, frame := &r.Settings, &r.Frames[index]
	report := &frame.Report
	if !settings.HasStamina() {
		return []string{words.Say("frame.no-stamina")}
	}
	before, stamina := r.Before(index).Stamina, frame.State.Stamina
	if report.Jumped {
		stamina = report.Jump.Stamina
	}
	timer := words.Say("frame.timer", "before", before, "ms", frame.Command.Msec, "stamina", stamina)
	var effect string
	switch {
	case report.Jumped:
		effect = words.Say("frame.jump", "cost", physics.StaminaCost, "stamina", stamina,
			"full", settings.Launch(), "launch", report.Jump.Launch, "after", frame.State.Stamina)
	case report.Walked:
		effect = words.Say("frame.ground", "cost", physics.StaminaCost, "stamina", stamina,
			"ms", frame.Command.Msec, "rate", settings.RestoreRate, "factor", report.Factor,
			"loss", -report.Budget.Stamina, "friction", -report.Budget.Friction-report.Budget.EdgeFriction)
	default:
		effect = words.Say("frame.air", "cost", physics.StaminaCost, "stamina", stamina, "landed", frame.State.OnGround)
	}
	return strings.Split(timer+"\n"+effect, "\n")
}

// FramePosture says how and where a frame leaves the player.
func FramePosture(frame *run.Frame) string {
	state := &frame.State
	return words.Say("frame.posture", "ducked", state.Ducked, "ducking", state.Ducking,
		"ground", state.OnGround, "walked", frame.Report.Walked)
}
