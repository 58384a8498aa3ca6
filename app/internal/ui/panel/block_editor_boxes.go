package panel

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// blockTyping remembers whose box is being typed in. A click chooses another block before the box reports its change.
type blockTyping struct {
	index  int
	before link.Block
}

const blockChooser = "block.number"

// boxes are the chosen block's number and measures.
func (b *blockEditor) boxes(s view.Scene, row link.Course) app.UI {
	chooser := widget.Field{ID: s.ID + "-" + blockChooser, Name: blockChooser, Label: words.Say("ui.block.number")}
	chooser.Value = strconv.Itoa(b.chosen + 1)
	for i := range row {
		chooser.Choices = append(chooser.Choices, link.Choice{Value: strconv.Itoa(i + 1), Label: strconv.Itoa(i + 1)})
	}
	parts := []app.UI{
		app.Legend().Hidden(len(row) == 1).Text(words.Say("ui.block.title", "block", b.chosen+1, "blocks", len(row))),
		app.Div().Hidden(len(row) == 1).Body(widget.Pure(chooser.ID, chooser)),
	}
	for _, m := range blockMeasures {
		f := widget.Field{Domain: m.domain(), ID: s.ID + "-" + m.control(), Name: m.control(), Label: m.label()}
		f.Value = link.FormatNumber(*m.of(&row[b.chosen]))
		if s.Remark.Key == m.remarkKey(b.chosen) {
			f.Remark, f.Mistaken = s.Remark.Text, true
		}
		parts = append(parts, widget.Pure(f.ID, f))
	}
	return app.FieldSet().Class("cluster").OnInput(b.onTyping).OnChange(b.onBox).
		On("focusin", func(app.Context, app.Event) { b.typing = nil }).Body(parts...)
}

// typedIn returns the measure of a box, or nil for any other control. It notes the block if the typing has just begun.
func (b *blockEditor) typedIn(control string) *blockMeasure {
	i := slices.IndexFunc(blockMeasures[:], func(m blockMeasure) bool { return m.control() == control })
	row := session.Row(b.editor.Now().Link)
	if i < 0 || b.chosen >= len(row) {
		return nil
	}
	if b.typing == nil || b.typing.index >= len(row) {
		b.typing = &blockTyping{b.chosen, row[b.chosen]}
	}
	return &blockMeasures[i]
}

// onTyping shows each value at once. Leaving the box then moves nothing on the page, so the click that leaves it finds its button.
func (b *blockEditor) onTyping(_ app.Context, e app.Event) {
	name, text, _ := widget.Control(e)
	m := b.typedIn(name)
	if m == nil {
		return
	}
	if value, ok := new(m.domain()).ReadNumber(text); ok {
		b.editor.Edit(func(s *session.Session) { s.Try("course", m.set(s, b.typing.index, value)) })
	}
}

func (b *blockEditor) onBox(_ app.Context, e app.Event) {
	name, text, _ := widget.Control(e)
	if number, err := strconv.Atoi(text); name == blockChooser && err == nil {
		b.chosen = number - 1
	}
	m := b.typedIn(name)
	if m == nil {
		return
	}
	typed, domain := b.typing, m.domain()
	b.typing = nil
	value, ok := domain.ReadNumber(text)
	if !ok {
		value = *m.of(&typed.before)
	}
	b.editor.Edit(func(s *session.Session) {
		s.Set("course", m.set(s, typed.index, value))
		if !ok {
			s.Refuse(session.Refusal(m.remarkKey(typed.index), m.label(), domain.Allowed(), text))
		}
	})
}
