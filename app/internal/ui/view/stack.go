package view

import (
	"fuser2/app/internal/chart"
	"fuser2/app/internal/graph"
	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/widget"
)

// stack is the picture of a timeline.
type stack struct {
	results      *session.Results
	quantities   []graph.Quantity
	fromMs, toMs float64
	zoomed       bool
}

// NewStack returns the picture of some runs, as far as the time is zoomed.
func NewStack(results *session.Results, quantities []graph.Quantity, time *session.Time) widget.Picture {
	from, to, zoomed := time.Window()
	return stack{results, quantities, from, to, zoomed}
}

func (s stack) Draw(size graph.Size) chart.Drawing {
	timeline := graph.Timeline{Runs: s.results.Runs, Quantities: s.quantities, FromMs: s.fromMs, ToMs: s.toMs, Zoomed: s.zoomed}
	return chart.Timeline(timeline, size)
}
