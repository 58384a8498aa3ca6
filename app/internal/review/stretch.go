package review

import (
	"slices"

	"fuser2/physics"
	"fuser2/physics/run"
)

// Stretch returns the frames between two moments as a run that a trace can hold.
func (v *Review) Stretch(fromMs, toMs float64) *run.Run {
	const pitDepth = 100
	from, to := v.Run.FrameAt(fromMs), v.Run.FrameAt(toMs)
	r := run.Run{Settings: v.Run.Settings, Start: v.Run.Start, Frames: slices.Clone(v.Run.Frames[from : to+1])}
	if from > 0 {
		r.Start = v.Notes[from-1].Exact
	}
	r.Start.Stamina = min(r.Start.Stamina, physics.JumpStamina)
	for i := range r.Frames {
		if v.Notes[from+i].OverPit {
			r.Frames[i].Floor -= pitDepth
		}
	}
	return &r
}
