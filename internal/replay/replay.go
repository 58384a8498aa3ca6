// Package replay turns runs into traces, and traces into runs.
package replay

import (
	"fuser2/internal/run"
	"fuser2/physics"
	"fuser2/physics/trace"
)

// Trace returns the commands of a run that kept its frames.
func Trace(r *run.Run) trace.Trace {
	t := trace.Trace{Settings: r.Settings, World: r.World, Start: r.Start, Rows: make([]trace.Row, len(r.Frames))}
	for i := range r.Frames {
		t.Rows[i] = trace.Row{Command: r.Frames[i].Command, Floor: r.Frames[i].Floor}
	}
	return t
}

// Run runs a trace and measures it, without keeping its frames.
func Run(t *trace.Trace, label string) run.Run {
	r := run.Run{Label: label, Settings: t.Settings, World: t.World, Start: t.Start}
	r.Measure(func(yield func(*run.Frame) bool) {
		p := physics.Player{Settings: t.Settings, World: t.World, State: t.Start}
		var frame run.Frame
		for _, row := range t.Rows {
			p.Floor = row.Floor
			p.Step(row.Command)
			if frame = (run.Frame{Command: row.Command, State: p.State, Report: p.Report, Floor: p.Floor}); !yield(&frame) {
				return
			}
		}
	})
	return r
}
