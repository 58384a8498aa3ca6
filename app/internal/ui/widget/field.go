package widget

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// Field is a labelled control with its notes.
type Field content.Field

func (f Field) Render() app.UI { return f.With() }

// With picks the control that suits the key, and puts extras after it.
func (f Field) With(extras ...app.UI) app.HTMLDiv {
	var input app.UI
	switch {
	case f.Choices != nil:
		input = f.Choice()
	case f.Numeric():
		input = f.numberBox()
	default:
		input = f.textBox().Class("wide").Placeholder(content.Field(f).Placeholder())
	}
	body := append([]app.UI{app.Label().For(f.ID).Text(f.Label), input}, extras...)
	return app.Div().Class("control").Body(append(body, f.notes())...)
}

// numberBox is a text box, since a browser's number box drops commas and lets the wheel change it.
func (f Field) numberBox() app.UI {
	return app.Span().Class("quantity").Body(
		attributed(f.textBox(), content.Field(f).Box()), app.Span().Class("unit").Text(words.Unit(f.Unit)))
}

func (f Field) textBox() app.HTMLInput {
	return f.input("text").ID(f.ID).Spellcheck(false).AutoComplete(false).Attr("autocapitalize", "off")
}

func attributed(input app.HTMLInput, attributes []content.Attribute) app.HTMLInput {
	for _, a := range attributes {
		input.Attr(a.Name, a.Value)
	}
	return input
}

func (f Field) input(kind string) app.HTMLInput {
	input := attributed(app.Input().Type(kind), content.Field(f).Input())
	if app.IsServer && kind == "range" {
		input.Value(f.Value)
	} else if app.IsServer {
		input.Value(content.Field(f).Typed())
	}
	return input
}

// emptyOption stands for "" in the page: an <option> cannot have an empty value in go-app.
const emptyOption = "(empty)"

// Choice is the bare <select> of a field that has choices.
func (f Field) Choice() app.HTMLSelect {
	return app.Select().ID(f.ID).Name(f.Name).DataSet("value", "="+cmp.Or(f.Value, emptyOption)).Body(
		Each(f.Choices, func(_ int, c link.Choice) app.UI {
			return app.Option().Value(cmp.Or(c.Value, emptyOption)).Selected(app.IsServer && c.Value == f.Value).Text(c.Label)
		})...)
}

func (f Field) notes() app.UI {
	c := content.Field(f)
	return app.Div().ID(f.ID+"-notes").Class(c.NotesClass()).Body(
		Help(f.Help), app.P().Class(c.RemarkClass()).Role(c.RemarkRole()).Text(f.Remark))
}

// Control describes the control that an event came from. Its kind is its type attribute.
func Control(e app.Event) (name, value, kind string) {
	target := e.Get("target")
	value, kind = target.Get("value").String(), target.Get("type").String()
	return target.Get("name").String(), TextIf(kind != "select-one" || value != emptyOption, value), kind
}

// Slider is a number's box with a range beside it.
type Slider struct {
	Field
	Class string
}

func (s Slider) Render() app.UI {
	return s.With(attributed(s.input("range"), content.Field(s.Field).Range())).Class(s.Class)
}

// Toggle is a radio button or a checkbox with its label.
func Toggle(kind, name, value, label string, checked bool) app.UI {
	input := app.Input().Type(kind).Name(name).Value(value).DataSet("checked", checked).Checked(app.IsServer && checked)
	return app.Label().Body(input, app.Span().Text(label))
}
