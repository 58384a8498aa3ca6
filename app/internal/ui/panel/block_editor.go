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
	editor *view.Editor
	chosen int
	drag   *blockDrag
	typing *blockTyping
}

// blockDrag changes one measure of a block, as far as the pointer has moved.
type blockDrag struct {
	block   link.Block // as it began
	x, y    float64
	measure *blockMeasure // nil until the pointer has shown its direction
	room    courseRoom
	pixels  float64 // of a unit
}

type blockMeasure struct {
	name        string
	least, most float64
	of          func(*link.Block) *float64
}

var blockMeasures = [...]blockMeasure{
	{"gap", 0, link.MaxSpan, func(b *link.Block) *float64 { return &b.Gap }},
	{"length", 1, link.MaxSpan, func(b *link.Block) *float64 { return &b.Length }},
	{"rise", -link.MaxRise, link.MaxRise, func(b *link.Block) *float64 { return &b.Rise }},
}

var blockGap, blockLength, blockRise = &blockMeasures[0], &blockMeasures[1], &blockMeasures[2]

func (m *blockMeasure) label() string { return words.Say("ui.measure." + m.name) }

// control is the name of the measure's box.
func (m *blockMeasure) control() string { return "block." + m.name }

func (m *blockMeasure) domain() link.Domain {
	return link.Domain{Min: m.least, Max: m.most, Step: 0.01, Unit: "units"}
}

// remarkKey keeps a refusal with the block that it was typed for.
func (m *blockMeasure) remarkKey(index int) string { return m.control() + strconv.Itoa(index) }

// set spells the session's row with this measure of one block changed.
func (m *blockMeasure) set(s *session.Session, index int, value float64) string {
	row := session.Row(s.Link())
	*m.of(&row[index]) = value
	return session.WithBlock(row, index, row[index])
}

func (b *blockEditor) render(s view.Scene) app.UI {
	row := session.Row(s.Link)
	b.chosen = min(b.chosen, len(row)-1)
	drawn := newCourseView(s, b.chosen)
	if b.drag != nil {
		drawn.courseRoom = b.drag.room
	}
	remove := b.editor.ThenFocus(".course .chosen", func(s *session.Session) { s.RemoveBlock(b.chosen) })
	return app.Div().Class("blocks").Body(
		app.Div().Class("course").Role("group").Aria("label", words.Say("ui.course.view")).
			On("pointerdown", b.onDown).On("pointermove", b.onMove).On("pointerup", b.onUp).On("pointercancel", b.onUp).
			On("focusin", func(_ app.Context, e app.Event) { b.chooseAt(e) }).OnKeyDown(b.onKey).
			Body(widget.Pure("course-view", drawn)),
		widget.Help(words.Say("ui.block.help")),
		toolSettings(s, b.boxes(s, row),
			app.Div().Class("actions").Body(
				b.editor.Button("add", words.Say("ui.block.add"), b.add).Disabled(len(row) == link.MaxBlocks),
				widget.SingleButton("remove", words.Say("ui.block.remove"), func() { b.editor.Edit(remove) }).Disabled(len(row) == 1))))
}

func (b *blockEditor) add(s *session.Session) {
	s.AddBlock(b.chosen)
	b.chosen++
}

func (b *blockEditor) chooseAt(e app.Event) (found bool) {
	block := e.Get("target").Call("closest", ".block")
	if block.Truthy() {
		b.chosen, _ = strconv.Atoi(block.Get("dataset").Get("index").String())
	}
	return block.Truthy()
}

func (b *blockEditor) onDown(_ app.Context, e app.Event) {
	if e.Get("button").Int() != 0 || !b.chooseAt(e) {
		return
	}
	now, picture := b.editor.Now(), e.Get("target").Call("closest", ".course > div")
	row := session.Row(now.Link)
	room := newCourseView(now, b.chosen).courseRoom
	room.Span, _ = strconv.ParseFloat(picture.Get("dataset").Get("width").String(), 64)
	b.drag = &blockDrag{
		block: row[b.chosen], x: e.Get("clientX").Float(), y: e.Get("clientY").Float(),
		room: room, pixels: picture.Call("getBoundingClientRect").Get("width").Float() / room.Span,
	}
	b.editor.FocusNext = ".course .chosen" // a finger's drag would leave the focus in a box, with the text of another block
	if e.Get("target").Get("className").String() == "end" {
		b.drag.measure = blockLength
	}
	if e.Get("isTrusted").Bool() {
		e.Get("target").Call("setPointerCapture", e.Get("pointerId"))
	}
}

func (b *blockEditor) onMove(ctx app.Context, e app.Event) {
	const slopPx = 4
	d := b.drag
	if d == nil || b.chosen >= len(session.Row(b.editor.Now().Link)) { // Back may have taken the block away
		ctx.PreventUpdate()
		return
	}
	right, up := e.Get("clientX").Float()-d.x, d.y-e.Get("clientY").Float()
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
		value := *d.measure.of(&d.block) + math.Round(right/d.pixels)
		b.editor.Edit(func(s *session.Session) { s.Try("course", d.measure.set(s, b.chosen, value)) })
	}
}

func (b *blockEditor) onUp(app.Context, app.Event) {
	if b.drag != nil {
		b.drag = nil
		b.editor.Edit(func(s *session.Session) { s.Set("course", session.Row(s.Link()).String()) })
	}
}

func (b *blockEditor) onKey(_ app.Context, e app.Event) {
	key := widget.PlainKey(e)
	if neighbour, turns := map[string]string{"PageUp": "previousElementSibling", "PageDown": "nextElementSibling"}[key]; turns {
		e.PreventDefault()
		if block := e.Get("target").Get(neighbour); block.Truthy() && block.Call("matches", ".block").Bool() {
			block.Call("focus")
		}
	}
	step, steps := map[string]float64{"ArrowRight": 1, "ArrowLeft": -1, "ArrowUp": 1, "ArrowDown": -1}[key]
	if !steps || !b.chooseAt(e) {
		return
	}
	e.PreventDefault()
	measure := blockGap
	if e.Get("shiftKey").Bool() {
		measure = blockLength
	} else if key == "ArrowUp" || key == "ArrowDown" {
		measure = blockRise
	}
	b.editor.Edit(func(s *session.Session) {
		s.Set("course", measure.set(s, b.chosen, *measure.of(&session.Row(s.Link())[b.chosen])+step))
	})
}
