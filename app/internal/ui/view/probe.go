package view

import (
	"math"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/graph"
	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// probe lies over the charts and reads them: the cursor, its values, and
// dragging to zoom. It is plain HTML, so moving it redraws no chart, and it
// leaves the wheel to the page. Only a click or a key moves the playhead.
type probe struct {
	time       *session.Time
	dragging   bool
	dragFromMs float64
}

func (p *probe) render(runs []run.Run, quantities []graph.Quantity, clock *Clock) app.UI {
	from, to, _ := p.time.Window()
	at := func(ms float64) float64 { return (ms - from) / (to - from) }
	cursor, duration, margins := p.time.Cursor(), p.time.DurationMs(), graph.TimelineMargins
	margins.Top = 0 // each readout has its own chart's
	element := app.Div().Class("probe").TabIndex(0).Role("slider").Aria("label", words.Say("ui.cursor")).
		Style("inset", widget.OverPlot(margins)).
		Aria("valuemin", 0).Aria("valuemax", int(duration)).Aria("valuenow", int(min(cursor.Ms, duration))).
		On("pointerdown", p.onDown).On("pointermove", p.onMove).On("pointerup", p.onUp).On("pointerleave", p.onLeave).
		On("pointercancel", p.onLeave).OnDblClick(p.onDoubleClick).OnKeyDown(p.onKey)
	if !cursor.Shown || runs == nil || cursor.Ms < from || cursor.Ms > to {
		return element
	}

	moment := words.Say("ui.cursor.time", "ms", cursor.Ms)
	if clock != nil {
		moment = clock.Read(int(cursor.Ms - clock.ZeroMs))
	}
	spoken := []string{moment}
	parts := []app.UI{
		app.Div().Class("selection").Hidden(!p.dragging).
			Style("left", widget.Percent(at(min(p.dragFromMs, cursor.Ms)))).
			Style("right", widget.Percent(1-at(max(p.dragFromMs, cursor.Ms)))),
		app.Div().Class("cursor").Style("left", widget.Percent(at(cursor.Ms))).Body(
			app.Span().Style("translate", widget.Percent(-at(cursor.Ms))).Text(moment)),
	}
	for row, q := range quantities {
		values := readAt(cursor.Ms, runs, q)
		spoken = append(spoken, words.Say("ui.cursor.reading", "quantity", q.Title(), "values", words.Numbers(values)))
		parts = append(parts, app.Div().Class("readout", widget.TextIf(at(cursor.Ms) > 0.5, "before")).
			Style("top", widget.Percent(float64(row)/float64(len(quantities)))).Body(
			widget.Each(values, func(i int, value string) app.UI { return app.Span().Class(widget.SeriesClass(i)).Text(value) })...))
	}
	return element.Aria("valuetext", strings.Join(spoken, "; ")).Body(parts...)
}

func readAt(ms float64, runs []run.Run, q graph.Quantity) (values []string) {
	for i := range runs {
		value := "–"
		if r := &runs[i]; float64(r.Frames[0].StartMs()) <= ms && ms <= float64(r.Summary.GameMs) {
			value = words.Fixed(q.Of(&r.Frames[r.FrameAt(ms)].State), 2)
		}
		values = append(values, widget.TextIf(len(runs) > 1, run.Letter(i)+" ")+value)
	}
	return values
}

// onMove hovers over the frame under the pointer.
func (p *probe) onMove(_ app.Context, e app.Event) {
	from, to, _ := p.time.Window()
	share := min(max(e.Get("offsetX").Float()/e.Get("target").Get("clientWidth").Float(), 0), 1)
	p.time.Hover = session.Moment{Ms: min(p.time.FrameEnd(from+share*(to-from)), math.Floor(to)), Shown: true}
}

func (p *probe) onDown(ctx app.Context, e app.Event) {
	p.onMove(ctx, e)
	if widget.IsMouse(e) && e.Get("button").Int() == 0 && e.Get("isTrusted").Bool() {
		p.dragging, p.dragFromMs = true, p.time.Hover.Ms
		e.Get("target").Call("setPointerCapture", e.Get("pointerId"))
	}
}

func (p *probe) onUp(_ app.Context, e app.Event) {
	const clickShare = 0.01 // of the window: a shorter drag is a shaky click
	ms := p.time.Hover.Ms
	if from, to, _ := p.time.Window(); p.dragging && math.Abs(ms-p.dragFromMs) > clickShare*(to-from) {
		p.time.ZoomTo(p.dragFromMs, ms)
	} else if p.dragging || !widget.IsMouse(e) {
		p.time.Point(ms)
	}
	p.dragging = false
}

func (p *probe) onLeave(_ app.Context, e app.Event) {
	p.dragging, p.time.Hover.Shown = false, false
	if widget.IsMouse(e) { // a finger cannot hover, so its readout stays
		p.time.Playhead.Shown = false
	}
}

func (p *probe) onDoubleClick(app.Context, app.Event) { p.time.ShowAll() }

func (p *probe) onKey(_ app.Context, e app.Event) {
	name := widget.PlainKey(e)
	if frames, steps := frameKeys[name]; steps {
		p.time.Playhead, p.time.Hover.Shown = p.time.Cursor(), false
		p.time.MoveByFrames(frames)
	} else if factor, zooms := zoomKeys[name]; zooms {
		p.time.ZoomBy(factor)
	} else {
		return
	}
	e.PreventDefault()
}

var (
	frameKeys = map[string]int{
		"ArrowRight": 1, "ArrowUp": 1, "ArrowLeft": -1, "ArrowDown": -1, "PageUp": 10, "PageDown": -10,
		"Home": -widget.AllTheWay, "End": widget.AllTheWay,
	}
	zoomKeys = map[string]float64{"+": 0.5, "=": 0.5, "-": 2, "0": widget.AllTheWay}
)
