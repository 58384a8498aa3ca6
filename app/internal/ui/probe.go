package ui

import (
	"math"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/chart"
	"fuser2/physics/table"
)

// probe lies over the charts and reads them: the cursor, its values, and
// dragging to zoom. It is plain HTML, so moving it redraws no chart, and it
// leaves the wheel to the page.
type probe struct {
	*timeline
	dragging   bool
	dragFromMs float64
}

func (p *probe) render() app.UI {
	from, to, _ := p.Window()
	at := func(ms float64) float64 { return (ms - from) / (to - from) }
	margins := chart.TimelineMargins
	element := app.Div().Class("probe").TabIndex(0).Role("slider").Aria("label", "Time cursor: arrows step by frame, plus and minus zoom").
		Style("inset", "0 "+strconv.Itoa(margins.Right)+"px "+strconv.Itoa(margins.Bottom)+"px "+strconv.Itoa(margins.Left)+"px").
		Aria("valuemin", 0).Aria("valuemax", int(p.DurationMs())).Aria("valuenow", int(min(p.Cursor.Ms, p.DurationMs()))).
		On("pointerdown", p.onDown).On("pointermove", p.onMove).On("pointerup", p.onUp).On("pointerleave", p.onLeave).
		On("pointercancel", p.onLeave).OnDblClick(p.onDoubleClick).OnKeyDown(p.onKey)
	if !p.Cursor.Shown || p.Results() == nil || p.Cursor.Ms < from || p.Cursor.Ms > to {
		return element
	}

	time := table.Fixed(p.Cursor.Ms, 0) + " ms"
	spoken := []string{time}
	parts := []app.UI{
		app.Div().Class("selection").Hidden(!p.dragging).
			Style("left", percent(at(min(p.dragFromMs, p.Cursor.Ms)))).Style("right", percent(1-at(max(p.dragFromMs, p.Cursor.Ms)))),
		app.Div().Class("cursor").Style("left", percent(at(p.Cursor.Ms))).Body(
			app.Span().Style("translate", percent(-at(p.Cursor.Ms))).Text(time)),
	}
	quantities := p.quantities()
	for row, q := range quantities {
		values := p.values(q)
		spoken = append(spoken, q.Title()+" "+strings.Join(values, ", "))
		parts = append(parts, app.Div().Class("readout").Style("top", percent(float64(row)/float64(len(quantities)))).Body(
			each(values, func(i int, value string) app.UI { return app.Span().Class(seriesClass(i)).Text(value) })...))
	}
	return element.Aria("valuetext", strings.Join(spoken, "; ")).Body(parts...)
}

func (p *probe) values(q chart.Quantity) (values []string) {
	results := p.Results()
	for i := range results {
		value := "–"
		if r := &results[i]; p.Cursor.Ms <= float64(r.Summary.GameMs) {
			value = table.Fixed(q.Of(&r.Frames[p.FrameIndex(r)].State), 2)
		}
		if len(results) > 1 {
			value = table.Letter(i) + " " + value
		}
		values = append(values, value)
	}
	return values
}

// follow puts the cursor on the frame under the pointer.
func (p *probe) follow(e app.Event) {
	from, to, _ := p.Window()
	share := min(max(e.Get("offsetX").Float()/e.Get("target").Get("clientWidth").Float(), 0), 1)
	ms := from + share*(to-from)
	p.Point(ms)
	if r := p.EditedResult(); r != nil && ms <= float64(r.Summary.GameMs) {
		p.Point(min(float64(r.Frames[p.FrameIndex(r)].EndMs), math.Floor(to)))
	}
}

func (p *probe) onMove(_ app.Context, e app.Event) { p.follow(e) }

func (p *probe) onDown(_ app.Context, e app.Event) {
	p.follow(e)
	if e.Get("pointerType").String() == "mouse" && e.Get("button").Int() == 0 && e.Get("isTrusted").Bool() {
		p.dragging, p.dragFromMs = true, p.Cursor.Ms
		e.Get("target").Call("setPointerCapture", e.Get("pointerId"))
	}
}

func (p *probe) onUp(app.Context, app.Event) {
	const clickShare = 0.01 // of the window: a shorter drag is a shaky click
	if from, to, _ := p.Window(); p.dragging && math.Abs(p.Cursor.Ms-p.dragFromMs) > clickShare*(to-from) {
		p.ZoomTo(p.dragFromMs, p.Cursor.Ms)
	}
	p.dragging = false
}

func (p *probe) onLeave(_ app.Context, e app.Event) {
	_, replaying := p.open.(*replayPanel)
	p.dragging = false
	p.Cursor.Shown = replaying || e.Get("pointerType").String() != "mouse" // a finger cannot hover
}

func (p *probe) onDoubleClick(app.Context, app.Event) { p.ZoomTo(0, p.DurationMs()) }

func (p *probe) onKey(_ app.Context, e app.Event) {
	if e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool() || e.Get("altKey").Bool() {
		return
	}
	switch e.Get("key").String() {
	case "ArrowRight", "ArrowUp":
		p.StepFrames(1)
	case "ArrowLeft", "ArrowDown":
		p.StepFrames(-1)
	case "PageUp":
		p.StepFrames(10)
	case "PageDown":
		p.StepFrames(-10)
	case "Home":
		p.PointAtFrame(0)
	case "End":
		p.PointAtFrame(math.MaxInt32)
	case "+", "=":
		p.ZoomBy(0.5)
	case "-":
		p.ZoomBy(2)
	case "0":
		p.ZoomTo(0, p.DurationMs())
	default:
		return
	}
	e.PreventDefault()
}
