package scenario

import (
	"fuser2/physics"
	"fuser2/physics/run"
)

// Result is what a run gives. Speeds are horizontal. docs/command-line.md lists
// the fields of Summary and Hop, under their JSON names.
type Result struct {
	Scenario Scenario       `json:"-"`
	Summary  Summary        `json:"summary"`
	Hops     []Hop          `json:"hops"`
	Frames   []Frame        `json:"-"`
	World    *physics.World `json:"-"` // the blocks and the ceiling; nil for none
}

// AsRun returns the result as a run that stands alone, with no label. The two share their frames and hops.
func (r *Result) AsRun() *run.Run {
	alone := &run.Run{
		Settings: r.Scenario.Settings, World: r.World, Start: r.Scenario.Start(), Frames: r.Frames, Hops: r.Hops, Summary: r.Summary,
	}
	alone.MeasureRunUp()
	return alone
}
