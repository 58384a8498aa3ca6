package ui

import (
	"math"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/graph"
	"fuser2/app/internal/session"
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

// overPlot places an element on a chart's plotting area.
func overPlot(m graph.Margins) string {
	return strconv.Itoa(m.Top) + "px " + strconv.Itoa(m.Right) + "px " + strconv.Itoa(m.Bottom) + "px " + strconv.Itoa(m.Left) + "px"
}

func (p *probe) render(runs []run.Run, quantities []graph.Quantity) app.UI {
	from, to, _ := p.time.Window()
	at := func(ms float64) float64 { return (ms - from) / (to - from) }
	cursor, duration, margins := p.time.Cursor(), p.time.DurationMs(), graph.TimelineMargins
	margins.Top = 0 // each readout has its own chart's
	element := app.Div().Class("probe").TabIndex(0).Role("slider").Aria("label", "Time cursor: arrows step by frame, plus and minus zoom").
		Style("inset", overPlot(margins)).Aria("valuemin", 0).Aria("valuemax", int(duration)).Aria("valuenow", int(min(cursor.Ms, duration))).
		On("pointerdown", p.onDown).On("pointermove", p.onMove).On("pointerup", p.onUp).On("pointerleave", p.onLeave).
		On("pointercancel", p.onLeave).OnDblClick(p.onDoubleClick).OnKeyDown(p.onKey)
	if !cursor.Shown || runs == nil || cursor.Ms < from || cursor.Ms > to {
		return element
	}

	time := words.Fixed(cursor.Ms, 0) + " ms"
	spoken := []string{time}
	parts := []app.UI{
		app.Div().Class("selection").Hidden(!p.dragging).
			Style("left", percent(at(min(p.dragFromMs, cursor.Ms)))).Style("right", percent(1-at(max(p.dragFromMs, cursor.Ms)))),
		app.Div().Class("cursor").Style("left", percent(at(cursor.Ms))).Body(
			app.Span().Style("translate", percent(-at(cursor.Ms))).Text(time)),
	}
	for row, q := range quantities {
		values := readAt(cursor.Ms, runs, q)
		spoken = append(spoken, q.Title()+" "+strings.Join(values, ", "))
		parts = append(parts, app.Div().Class("readout", textIf(at(cursor.Ms) > 0.5, "before")).Style("top", percent(float64(row)/float64(len(quantities)))).Body(
			each(values, func(i int, value string) app.UI { return app.Span().Class(seriesClass(i)).Text(value) })...))
	}
	return element.Aria("valuetext", strings.Join(spoken, "; ")).Body(parts...)
}

func readAt(ms float64, runs []run.Run, q graph.Quantity) (values []string) {
	for i := range runs {
		value := "–"
		if r := &runs[i]; float64(r.Frames[0].StartMs()) <= ms && ms <= float64(r.Summary.GameMs) {
			value = words.Fixed(q.Of(&r.Frames[r.FrameAt(ms)].State), 2)
		}
		values = append(values, textIf(len(runs) > 1, run.Letter(i)+" ")+value)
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
	if isMouse(e) && e.Get("button").Int() == 0 && e.Get("isTrusted").Bool() {
		p.dragging, p.dragFromMs = true, p.time.Hover.Ms
		e.Get("target").Call("setPointerCapture", e.Get("pointerId"))
	}
}

func (p *probe) onUp(_ app.Context, e app.Event) {
	const clickShare = 0.01 // of the window: a shorter drag is a shaky click
	ms := p.time.Hover.Ms
	if from, to, _ := p.time.Window(); p.dragging && math.Abs(ms-p.dragFromMs) > clickShare*(to-from) {
		p.time.ZoomTo(p.dragFromMs, ms)
	} else if p.dragging || !isMouse(e) {
		p.time.Point(ms)
	}
	p.dragging = false
}

func (p *probe) onLeave(_ app.Context, e app.Event) {
	p.dragging, p.time.Hover.Shown = false, false
	if isMouse(e) { // a finger cannot hover, so its readout stays
		p.time.Playhead.Shown = false
	}
}

func (p *probe) onDoubleClick(app.Context, app.Event) { p.time.ShowAll() }

func (p *probe) onKey(_ app.Context, e app.Event) {
	name := plainKey(e)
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

const allTheWay = 1 << 30

var (
	frameKeys = map[string]int{
		"ArrowRight": 1, "ArrowUp": 1, "ArrowLeft": -1, "ArrowDown": -1, "PageUp": 10, "PageDown": -10, "Home": -allTheWay, "End": allTheWay,
	}
	zoomKeys = map[string]float64{"+": 0.5, "=": 0.5, "-": 2, "0": allTheWay}
)

func isMouse(e app.Event) bool { return e.Get("pointerType").String() == "mouse" }

// plainKey is the key of an event, or "" if it is a shortcut of the browser's.
func plainKey(e app.Event) string {
	return textIf(!e.Get("ctrlKey").Bool() && !e.Get("metaKey").Bool() && !e.Get("altKey").Bool(), e.Get("key").String())
}
