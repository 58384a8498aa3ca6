package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/chart"
	"fuser2/app/internal/content"
	"fuser2/app/internal/graph"
	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/words"
)

// Timeline is the stacked charts, with their legend, zoom and cursor.
type Timeline struct {
	time     *session.Time
	Canvas   widget.Canvas
	probe    probe
	ByLink   bool   // it shows the charts that the link names, not all
	Folds    bool   // it shows the main charts, until the reader asks for all
	Clock    *Clock // nil for game time
	unfolded bool
	turns    int // of the page, where not all of them have room
}

// Clock is a run's own.
type Clock struct {
	ZeroMs float64 // in game time
	Read   func(ms int) string
}

// Chosen are the charts that are asked for, whether or not they all have room.
func (t *Timeline) Chosen(s *session.State) []graph.Quantity {
	if t.ByLink {
		return graph.Quantities(s.Link.OptionList("charts")...)
	}
	if t.Folds && !t.unfolded {
		return content.MainCharts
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
	return widget.Pager("charts", page.Label(words.Say("headline.charts")), func() { t.turns++ })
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
		t.Canvas.ShowSoon(t.Stack(s.Results, shown))
	default:
		t.Canvas.Show(t.Stack(s.Results, shown))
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
			app.Div().Class("playhead").Style("inset", widget.OverPlot(graph.TimelineMargins)).Body(app.Div()),
			t.probe.render(s.Runs, shown, t.Clock)),
		widget.Button("unfold", words.Say("ui.charts.more", "all", t.unfolded), func() { t.unfolded = !t.unfolded }).
			Class("unfold").Hidden(!t.Folds))
}

// stack is the picture of a timeline.
type stack struct {
	results      *session.Results
	quantities   []graph.Quantity
	fromMs, toMs float64
	zoomed       bool
	onClock      bool
	zeroMs       float64
}

// Stack returns the picture of some runs, as far as the time is zoomed.
func (t *Timeline) Stack(results *session.Results, quantities []graph.Quantity) widget.Picture {
	from, to, zoomed := t.time.Window()
	if t.Clock != nil {
		return stack{results, quantities, from, to, zoomed, true, t.Clock.ZeroMs}
	}
	return stack{results, quantities, from, to, zoomed, false, 0}
}

func (s stack) Draw(size graph.Size) chart.Drawing {
	timeline := graph.Timeline{Runs: s.results.Runs, Quantities: s.quantities, FromMs: s.fromMs, ToMs: s.toMs, Zoomed: s.zoomed}
	if s.onClock {
		return chart.Timeline(timeline, size).OnClock(s.zeroMs)
	}
	return chart.Timeline(timeline, size)
}

// toolbar is a timeline's legend, the key to its marks, and its zoom buttons.
type toolbar struct {
	time   *session.Time // for the buttons to change
	names  []string
	caps   string
	zoomed bool
}

func (b toolbar) Render() app.UI {
	mark := func(class, label string) app.HTMLLi {
		return app.Li().Body(app.Span().Class("mark", class).Aria("hidden", true), app.Span().Text(label))
	}
	zoom := func(id, symbol, label string, act func(), needsZoom bool) app.UI {
		return widget.Button(id, symbol, act).Title(label).Aria("label", label).Aria("disabled", needsZoom && !b.zoomed)
	}
	return app.Div().Class("toolbar").Body(
		widget.Legend(b.names),
		app.Ul().Class("key").Body(
			mark("jump", words.Say("ui.mark.jump")),
			mark("ground", words.Say("ui.mark.ground")),
			mark("ducked", words.Say("ui.mark.ducked")),
			mark("cap", b.caps).Hidden(b.caps == "")),
		app.Div().Class("zoom", widget.TextIf(b.zoomed, "zoomed")).Role("group").Aria("label", words.Say("ui.zoom")).Body(
			zoom("earlier", "‹", words.Say("ui.zoom.earlier"), func() { b.time.Pan(-0.5) }, true),
			zoom("later", "›", words.Say("ui.zoom.later"), func() { b.time.Pan(0.5) }, true),
			zoom("out", "−", words.Say("ui.zoom.out"), func() { b.time.ZoomBy(2) }, true),
			zoom("in", "+", words.Say("ui.zoom.in"), func() { b.time.ZoomBy(0.5) }, false),
			zoom("all", words.Say("ui.zoom.all"), words.Say("ui.zoom.show-all"), b.time.ShowAll, true)))
}
