package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/chart"
	"fuser2/app/internal/content"
	"fuser2/app/internal/graph"
	"fuser2/app/internal/session"
)

// timeline is the stacked charts, with their legend, zoom and cursor.
type timeline struct {
	time   *session.Time
	canvas canvas
	probe  probe
	byLink bool // it shows the charts that the link names, not all
	turns  int  // of the page, where not all of them have room
}

func newTimeline(id string, time *session.Time, update func()) *timeline {
	return &timeline{time: time, probe: probe{time: time}, canvas: canvas{id: id + "-timeline", hasStills: true, resized: update}}
}

func (t *timeline) chosen(s *session.State) []graph.Quantity {
	if t.byLink {
		return graph.Quantities(s.Link.OptionList("charts")...)
	}
	return graph.AllQuantities()
}

func (t *timeline) shown(s *session.State) []graph.Quantity {
	shown, _ := content.ChartsIn(t.canvas.size.Height, t.chosen(s), t.turns)
	return shown
}

func (t *timeline) pager(s *session.State) app.UI {
	_, page := content.ChartsIn(t.canvas.size.Height, t.chosen(s), t.turns)
	return pager(page.Label("Charts"), func() { t.turns++ })
}

func (t *timeline) refresh(s *session.State) {
	const manyHops = 120
	hops := 0
	for i := range s.Runs {
		hops += len(s.Runs[i].Hops)
	}
	switch shown := t.shown(s); {
	case s.Refusal != nil || shown == nil:
		t.canvas.show(nil)
	case hops > manyHops && t.canvas.live != nil:
		t.canvas.showSoon(newStack(s.Results, shown, t.time))
	default:
		t.canvas.show(newStack(s.Results, shown, t.time))
	}
}

// stack is the picture of a timeline.
type stack struct {
	results      *session.Results
	quantities   []graph.Quantity
	fromMs, toMs float64
	zoomed       bool
}

func newStack(results *session.Results, quantities []graph.Quantity, time *session.Time) stack {
	from, to, zoomed := time.Window()
	return stack{results, quantities, from, to, zoomed}
}

func (s stack) draw(size graph.Size) chart.Drawing {
	return chart.Timeline(graph.Timeline{Runs: s.results.Runs, Quantities: s.quantities, FromMs: s.fromMs, ToMs: s.toMs, Zoomed: s.zoomed}, size)
}

// render takes the sentence that the charts illustrate, for their text alternative.
func (t *timeline) render(s *session.State, gist string) app.UI {
	chosen, shown := t.chosen(s), t.shown(s)
	bar := toolbar{time: t.time, names: s.Names(), caps: content.CapLimits(shown, s.Runs)}
	_, _, bar.zoomed = t.time.Window()
	return app.Div().Class("timeline from-link", textIf(s.Wanted != nil, "stale")).Hidden(chosen == nil || s.Refusal != nil).Body(
		pure(t.canvas.id+"-toolbar", bar),
		app.Div().Class("stack").Attr("style", content.StackStyle(len(chosen))).Body(
			t.canvas.render(content.ChartsLabel(shown, gist)),
			t.probe.render(s.Runs, shown)))
}

type toolbar struct {
	time   *session.Time // for the buttons to change
	names  []string
	caps   string
	zoomed bool
}

func (b toolbar) render() app.UI {
	mark := func(class, label string) app.HTMLLi {
		return app.Li().Body(app.Span().Class("mark", class).Aria("hidden", true), app.Span().Text(label))
	}
	zoom := func(symbol, label string, act func(), needsZoom bool) app.UI {
		return button(symbol, act).Title(label).Aria("label", label).Aria("disabled", needsZoom && !b.zoomed)
	}
	return app.Div().Class("toolbar").Body(
		legend(b.names),
		app.Ul().Class("key").Body(
			mark("jump", "jump"), mark("ground", "ground"), mark("ducked", "ducked"), mark("cap", b.caps).Hidden(b.caps == "")),
		app.Div().Class("zoom", textIf(b.zoomed, "zoomed")).Role("group").Aria("label", "Zoom").Body(
			zoom("‹", "Earlier", func() { b.time.Pan(-0.5) }, true),
			zoom("›", "Later", func() { b.time.Pan(0.5) }, true),
			zoom("−", "Zoom out", func() { b.time.ZoomBy(2) }, true),
			zoom("+", "Zoom in, or drag across a chart", func() { b.time.ZoomBy(0.5) }, false),
			zoom("all", "Show all", b.time.ShowAll, true)))
}
