package story

import (
	"slices"
	"strings"

	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Timings tell of each study how long its speed takes to come back, and when its standups may let go of duck.
func Timings(studies []scenario.Study) []string {
	return lettered(studies, func(s *scenario.Study) []string {
		found := s.Findings()
		return nonEmpty(tellComeback(found.Comeback), tellWindows(shareWindows(found.Windows)))
	})
}

func tellComeback(back run.Comeback) string {
	switch {
	case back.Speed == 0:
		return ""
	case back.Ms < 0:
		return words.Say("timing.not-back", "speed", back.Speed)
	case back.Ms == 0:
		return words.Say("timing.no-dip", "speed", back.Speed)
	default:
		return words.Say("timing.back", "speed", back.Speed, "ms", back.Ms, "lowest", back.Lowest)
	}
}

// A sharedWindow is a time to let go of duck, and the hops that have it.
type sharedWindow struct {
	fromMs, toMs int
	hops         []int
}

func shareWindows(windows []run.ReleaseWindow) (shared []sharedWindow) {
	for _, w := range windows {
		i := slices.IndexFunc(shared, func(s sharedWindow) bool { return s.fromMs == w.FromMs && s.toMs == w.ToMs })
		if i < 0 {
			shared = append(shared, sharedWindow{w.FromMs, w.ToMs, []int{w.Hop}})
		} else {
			shared[i].hops = append(shared[i].hops, w.Hop)
		}
	}
	return shared
}

// tellWindows names only the first few windows, and counts a window's hops if their list is long.
func tellWindows(windows []sharedWindow) string {
	const mostWindows, longestList = 4, 25
	if windows == nil {
		return ""
	}
	var items []string
	for _, w := range windows[:min(len(windows), mostWindows)] {
		hops := nameHops(w.hops)
		if len(words.Ranges(w.hops)) > longestList {
			hops = words.Say("timing.many-hops", "hop", w.hops[0], "more", len(w.hops)-1)
		}
		items = append(items, words.Say("timing.window", "from", w.fromMs, "to", w.toMs, "hops", hops))
	}
	return words.Say("timing.release", "windows", words.List(items), "more", len(windows) > mostWindows)
}

// Budgets is Budget for each run, after its letter if there are several.
func Budgets(studies []scenario.Study) []string {
	return lettered(studies, func(s *scenario.Study) []string { return []string{Budget(&s.Run)} })
}

// Budget sums up where a run's speed came from and went.
func Budget(r *run.Run) string {
	var total physics.Budget
	for i := range r.Hops {
		total.Add(&r.Hops[i].Budget)
	}
	if r.RunUp != nil {
		total.Add(&r.RunUp.Budget)
	}
	text := words.Say("budget.total", "start", r.Start.Speed(), "end", r.Summary.FinalSpeed,
		"strafing", total.Strafing, "keys", total.Running, "friction", -total.Friction, "stamina", -total.Stamina, "cap", -total.Cap)
	if r.World == nil {
		return text
	}
	return words.Paragraph(text, words.Say("budget.world", "edges", -total.EdgeFriction, "walls", -total.Collision))
}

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
