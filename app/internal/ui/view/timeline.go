package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
	"fuser2/app/internal/graph"
	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/words"
)

// Timeline is the stacked charts, with their legend, zoom and cursor.
type Timeline struct {
	time   *session.Time
	Canvas widget.Canvas
	probe  probe
	ByLink bool // it shows the charts that the link names, not all
	turns  int  // of the page, where not all of them have room
}

func newTimeline(id string, time *session.Time, update func()) *Timeline {
	return &Timeline{time: time, probe: probe{time: time}, Canvas: widget.Canvas{ID: id + "-timeline", HasStills: true, Resized: update}}
}

// Chosen are the charts that are asked for, whether or not they all have room.
func (t *Timeline) Chosen(s *session.State) []graph.Quantity {
	if t.ByLink {
		return graph.Quantities(s.Link.OptionList("charts")...)
	}
	return graph.AllQuantities()
}

func (t *Timeline) shown(s *session.State) []graph.Quantity {
	shown, _ := content.ChartsIn(t.Canvas.Size.Height, t.Chosen(s), t.turns)
	return shown
}

// Pager turns through the charts where they do not all have room.
func (t *Timeline) Pager(s *session.State) app.UI {
	_, page := content.ChartsIn(t.Canvas.Size.Height, t.Chosen(s), t.turns)
	return widget.Pager("charts", page.Label(words.Say("key.charts.label")), func() { t.turns++ })
}

func (t *Timeline) refresh(s *session.State) {
	const manyHops = 120
	hops := 0
	for i := range s.Runs {
		hops += len(s.Runs[i].Hops)
	}
	switch shown := t.shown(s); {
	case s.Refusal != nil || shown == nil:
		t.Canvas.Show(nil)
	case hops > manyHops && t.Canvas.Live():
		t.Canvas.ShowSoon(NewStack(s.Results, shown, t.time))
	default:
		t.Canvas.Show(NewStack(s.Results, shown, t.time))
	}
}

// Render takes the sentence that the charts illustrate, for their text alternative.
func (t *Timeline) Render(s *session.State, gist string) app.UI {
	chosen, shown := t.Chosen(s), t.shown(s)
	bar := toolbar{time: t.time, names: s.Names(), caps: content.CapLabel(shown, s.Runs)}
	_, _, bar.zoomed = t.time.Window()
	return app.Div().Class("timeline from-link", widget.TextIf(s.Wanted != nil, "stale")).Hidden(chosen == nil || s.Refusal != nil).Body(
		widget.Pure(t.Canvas.ID+"-toolbar", bar),
		app.Div().Class("stack").Attr("style", content.StackStyle(len(chosen))).Body(
			t.Canvas.Render(content.ChartsLabel(shown, gist)),
			t.probe.render(s.Runs, shown)))
}
