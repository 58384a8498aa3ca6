package panel

import (
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// blockEditor changes one block at a time: by dragging it in the side view, by keys, or in its boxes.
type blockEditor struct {
	chosen int
	drag   *blockDrag
}

// blockDrag changes one measure of a block, as far as the pointer has moved.
type blockDrag struct {
	row     link.Course // as it began
	x, y    float64
	measure *blockMeasure // nil until the pointer has shown its direction
	room    courseRoom
	pixels  float64 // of a unit
}

type blockMeasure struct {
	name   string
	domain link.Domain
	of     func(*link.Block) *float64
}

var blockMeasures = [...]blockMeasure{
	{"gap", link.Domain{Max: link.MaxSpan}, func(b *link.Block) *float64 { return &b.Gap }},
	{"length", link.Domain{Min: 1, Max: link.MaxSpan}, func(b *link.Block) *float64 { return &b.Length }},
	{"rise", link.Domain{Min: -link.MaxRise, Max: link.MaxRise}, func(b *link.Block) *float64 { return &b.Rise }},
}

var blockGap, blockLength, blockRise = &blockMeasures[0], &blockMeasures[1], &blockMeasures[2]

func (m *blockMeasure) label() string { return words.Say("ui.measure." + m.name) }

// control is the name of the measure's box.
func (m *blockMeasure) control() string { return "block." + m.name }

func (m *blockMeasure) allowed() link.Domain {
	domain := m.domain
	domain.Step, domain.Unit = 0.01, "units"
	return domain
}

func (b *blockEditor) moved(row link.Course, measure *blockMeasure, by float64) string {
	block := row[b.chosen]
	*measure.of(&block) += math.Round(by)
	return session.WithBlock(row, b.chosen, block)
}

// render puts what is said of the row between its picture and its boxes.
func (b *blockEditor) render(s view.Scene, verdict app.UI) app.UI {
	row := session.Row(s.Link)
	b.chosen = min(b.chosen, len(row)-1)
	drawn := newCourseView(s, row, b.chosen)
	if b.drag != nil {
		drawn.courseRoom = b.drag.room
	}
	boxes := widget.Each(blockMeasures[:], func(_ int, m blockMeasure) app.UI {
		f := widget.Field{Domain: m.allowed(), ID: s.ID + "-" + m.control(), Name: m.control(), Label: m.label()}
		f.Value = link.FormatNumber(*m.of(&row[b.chosen]))
		if s.Remark.Key == b.key(m.control()) {
			f.Remark, f.Mistaken = s.Remark.Text, true
		}
		return widget.Pure(f.ID, f)
	})
	e := s.Editor
	return app.Div().Class("stacked").Body(
		app.Div().Class("course").Role("group").Aria("label", words.Say("ui.course.view")).
			On("pointerdown", func(_ app.Context, event app.Event) { b.onDown(e, event) }).
			On("pointermove", func(ctx app.Context, event app.Event) { b.onMove(ctx, e, event) }).
			On("pointerup", func(app.Context, app.Event) { b.onUp(e) }).
			On("pointercancel", func(app.Context, app.Event) { b.onUp(e) }).
			On("focusin", b.choose).OnKeyDown(func(_ app.Context, event app.Event) { b.onKey(e, event) }).
			Body(widget.Pure("course-view", drawn)),
		app.P().Class("help").Text(words.Say("ui.block.help")),
		verdict,
		toolSettings(s,
			app.FieldSet().Class("cluster").OnChange(func(_ app.Context, event app.Event) { b.onBox(e, event) }).Body(
				append([]app.UI{app.Legend().Text(words.Say("ui.block.title", "block", b.chosen+1, "blocks", len(row)))}, boxes...)...),
			app.Div().Class("actions").Body(
				e.Button("add", words.Say("ui.block.add"), b.add).Disabled(len(row) == link.MaxBlocks),
				widget.SingleButton("remove", words.Say("ui.block.remove"), func() {
					e.Edit(e.ThenFocus(".course .chosen, .panel .primary", func(s *session.Session) { s.RemoveBlock(b.chosen) }))
				})),
			cluster(s, "course").Class("whole")))
}

func (b *blockEditor) add(s *session.Session) {
	s.AddBlock(b.chosen)
	b.chosen++
}

// key keeps a refusal with the block that it was typed for.
func (b *blockEditor) key(measure string) string { return measure + strconv.Itoa(b.chosen) }

func (b *blockEditor) choose(_ app.Context, event app.Event) { b.chooseAt(event) }

func (b *blockEditor) chooseAt(event app.Event) (found bool) {
	block := event.Get("target").Call("closest", ".block")
	if block.Truthy() {
		b.chosen, _ = strconv.Atoi(block.Get("dataset").Get("index").String())
	}
	return block.Truthy()
}

func (b *blockEditor) onDown(e *view.Editor, event app.Event) {
	if event.Get("button").Int() != 0 || !b.chooseAt(event) {
		return
	}
	now, picture := e.Now(), event.Get("target").Call("closest", ".course > div")
	row := session.Row(now.Link)
	room := newCourseView(now, row, b.chosen).courseRoom
	room.Span, _ = strconv.ParseFloat(picture.Get("dataset").Get("width").String(), 64)
	b.drag = &blockDrag{
		row: row, x: event.Get("clientX").Float(), y: event.Get("clientY").Float(),
		room: room, pixels: picture.Call("getBoundingClientRect").Get("width").Float() / room.Span,
	}
	if target := event.Get("target"); target.Get("className").String() == "end" {
		b.drag.measure = blockLength
	}
	if event.Get("isTrusted").Bool() {
		event.Get("target").Call("setPointerCapture", event.Get("pointerId"))
	}
}

func (b *blockEditor) onMove(ctx app.Context, e *view.Editor, event app.Event) {
	const slopPx = 4
	d := b.drag
	if d == nil {
		ctx.PreventUpdate()
		return
	}
	right, up := event.Get("clientX").Float()-d.x, d.y-event.Get("clientY").Float()
	if d.measure == nil && max(math.Abs(right), math.Abs(up)) > slopPx {
		d.measure = blockGap
		if math.Abs(up) > math.Abs(right) {
			d.measure = blockRise
		}
	}
	if d.measure == blockRise {
		right = up
	}
	if d.measure != nil {
		e.Edit(func(s *session.Session) { s.Try("course", b.moved(d.row, d.measure, right/d.pixels)) })
	}
}

func (b *blockEditor) onUp(e *view.Editor) {
	if b.drag != nil {
		b.drag = nil
		e.Edit(func(s *session.Session) { s.Set("course", session.Row(s.Link()).String()) })
	}
}

func (b *blockEditor) onKey(e *view.Editor, event app.Event) {
	step, steps := map[string]float64{"ArrowRight": 1, "ArrowLeft": -1, "ArrowUp": 1, "ArrowDown": -1}[widget.PlainKey(event)]
	if !steps || !b.chooseAt(event) {
		return
	}
	event.PreventDefault()
	measure := blockGap
	if key := widget.PlainKey(event); event.Get("shiftKey").Bool() {
		measure = blockLength
	} else if key == "ArrowUp" || key == "ArrowDown" {
		measure = blockRise
	}
	e.Edit(func(s *session.Session) { s.Set("course", b.moved(session.Row(s.Link()), measure, step)) })
}

func (b *blockEditor) onBox(e *view.Editor, event app.Event) {
	name, text, _ := widget.Control(event)
	for _, m := range blockMeasures {
		if m.control() != name {
			continue
		}
		domain, row := m.allowed(), session.Row(e.Now().Link)
		value, ok := domain.ReadNumber(text)
		if !ok {
			e.Edit(func(s *session.Session) { s.Refuse(session.Refusal(b.key(name), m.label(), domain.Allowed(), text)) })
			return
		}
		block := row[b.chosen]
		*m.of(&block) = value
		e.Edit(view.Setting("course", session.WithBlock(row, b.chosen, block)))
	}
}
