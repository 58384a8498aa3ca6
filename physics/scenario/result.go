package scenario

import (
	"fuser2/internal/run"
	"fuser2/physics"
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

// Summary describes a whole run.
type Summary run.Summary

// Hop describes one flight and the ground frames after it.
type Hop run.Hop

// Frame is one Command, the State after it and its Report, with the Floor's
// height, the game time at its end (EndMs) and the number of its Hop.
type Frame run.Frame

// StartMs is the game time before the command.
func (f *Frame) StartMs() int { return (*run.Frame)(f).StartMs() }

// inner has the frames and the hops, but no label.
func (r *Result) inner() run.Run {
	return run.Run{
		Settings: r.Scenario.Settings, World: r.World, Start: r.Scenario.Start(), Frames: run.Recast[run.Frame](r.Frames),
		Hops: mapped(r.Hops, func(h Hop) run.Hop { return run.Hop(h) }), Summary: run.Summary(r.Summary),
	}
}
