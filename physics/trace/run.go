package trace

import (
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// FromResult returns the trace of a result that kept its frames.
func FromResult(result *scenario.Result) Trace { return FromRun(result.AsRun()) }

// FromRun returns the trace of a run that kept its frames.
func FromRun(r *run.Run) Trace {
	t := Trace{Settings: r.Settings, World: r.World, Start: r.Start, Rows: make([]Row, len(r.Frames))}
	for i := range r.Frames {
		t.Rows[i] = Row{Command: r.Frames[i].Command, Floor: r.Frames[i].Floor}
	}
	return t
}

// Measure replays the trace, and returns its hops and summary without its frames.
func (t *Trace) Measure(label string) run.Run {
	r := run.Run{Label: label, Settings: t.Settings, World: t.World, Start: t.Start}
	r.Measure(func(yield func(*run.Frame) bool) {
		p := physics.Player{Settings: t.Settings, World: t.World, State: t.Start}
		var frame run.Frame
		for _, row := range t.Rows {
			p.Floor = row.Floor
			p.Step(row.Command)
			frame = run.Frame{Command: row.Command, State: p.State, Report: p.Report, Floor: p.Floor}
			if !yield(&frame) {
				return
			}
		}
	})
	return r
}
