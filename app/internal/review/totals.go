package review

import (
	"fuser2/physics"
	"fuser2/physics/run"
)

// Totals sums the budgets of the frames from one index up to another.
func (v *Review) Totals(from, to int) (t Totals) {
	for i := from; i < to; i++ {
		budget, note := &v.Run.Frames[i].Report.Budget, &v.Notes[i]
		if !v.KnowsFrame(i) {
			t.Unchecked += float64(note.Other)
			t.UncheckedFrames++
			continue
		}
		t.Add(budget)
		t.Other += float64(note.Other)
		t.ByFeature[note.Met] += budget.Collision
		if note.Unexplained && note.Met == physics.NoFeature {
			t.Unexplained++
		} else if note.OffMap {
			t.OffMap++
		}
	}
	return t
}

// Totals add up to the change of speed over some frames.
type Totals struct {
	physics.Budget
	Other       float64 `json:"other"`
	Unexplained int     `json:"unexplained_frames"`
	OffMap      int     `json:"off_map_frames,omitempty"`
	// The frames that are not exact have no causes.
	Unchecked       float64 `json:"unchecked,omitempty"`
	UncheckedFrames int     `json:"unchecked_frames,omitempty"`
	// ByFeature splits Collision.
	ByFeature [physics.Teleport + 1]float64 `json:"-"`
}

// Explained is the share of the frames that the physics accounts for.
func (v *Review) Explained() float64 {
	t := v.Totals(0, len(v.Notes))
	return 1 - float64(t.Unexplained+t.UncheckedFrames)/float64(len(v.Notes))
}

// Touched reports whether a jump met a feature of the map, or something that is not known. Only exact frames can tell.
func (v *Review) Touched(j *run.Jump) bool {
	return v.Totals(j.Frame, j.Last+1).Unexplained > 0 || v.Met(j) != physics.NoFeature
}
