package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
	"fuser2/physics/link"
)

type field content.Field

// field describes an option, or a key of the edited scenario. place tells apart two controls for one key.
func (s scene) field(place, name string) field {
	return field(content.FieldOf(s.State, s.id+"-"+place, name))
}

func (s scene) explained(f field) field { return field(content.Field(f).Explained(s.State)) }

func (f field) render() app.UI { return f.with() }

// with picks the control that suits the key, and puts extras after it.
func (f field) with(extras ...app.UI) app.HTMLDiv {
	var input app.UI
	switch {
	case f.Choices != nil:
		input = f.choice()
	case f.Numeric():
		input = f.numberBox()
	default:
		input = f.textBox().Class("wide")
	}
	body := append([]app.UI{app.Label().For(f.ID).Text(f.Label), input}, extras...)
	return app.Div().Class("control").Body(append(body, f.notes())...)
}

// numberBox is a text box, since a browser's number box drops commas and lets the wheel change it.
func (f field) numberBox() app.UI {
	return app.Span().Class("quantity").Body(attributed(f.textBox(), content.Field(f).Box()), app.Span().Class("unit").Text(f.Unit))
}

func (f field) textBox() app.HTMLInput {
	return f.input("text").ID(f.ID).Spellcheck(false).AutoComplete(false).Attr("autocapitalize", "off")
}

func attributed(input app.HTMLInput, attributes []content.Attribute) app.HTMLInput {
	for _, a := range attributes {
		input.Attr(a.Name, a.Value)
	}
	return input
}

func (f field) input(kind string) app.HTMLInput {
	input := attributed(app.Input().Type(kind), content.Field(f).Input())
	if app.IsServer {
		input.Value(f.Value)
	}
	return input
}

// emptyOption stands for "" in the page: an <option> cannot have an empty value in go-app.
const emptyOption = "(empty)"

func (f field) choice() app.HTMLSelect {
	return app.Select().ID(f.ID).Name(f.Name).DataSet("value", "="+cmp.Or(f.Value, emptyOption)).Body(
		each(f.Choices, func(_ int, c link.Choice) app.UI {
			return app.Option().Value(cmp.Or(c.Value, emptyOption)).Selected(app.IsServer && c.Value == f.Value).Text(c.Label)
		})...)
}

func (f field) notes() app.UI {
	c := content.Field(f)
	return app.Div().ID(f.ID+"-notes").Class(c.NotesClass()).Body(
		app.P().Class("help").Text(f.Help), app.P().Class(c.RemarkClass()).Role(c.RemarkRole()).Text(f.Remark))
}

type slider struct {
	field
	class string
}

func (s slider) render() app.UI {
	return s.with(attributed(s.input("range"), content.Field(s.field).Range())).Class(s.class)
}

func (s scene) sliders(page content.Page, names []string) app.UI {
	return app.Div().Class("sliders").Hidden(len(names) == 0).Body(each(names, func(i int, name string) app.UI {
		f := content.Slider(s.State, s.id, name, s.compact)
		return pure(f.ID, slider{field(f), page.SliderClass(i)})
	})...)
}

// toggle is a radio button or a checkbox with its label.
func toggle(kind, name, value, label string, checked bool) app.UI {
	input := app.Input().Type(kind).Name(name).Value(value).DataSet("checked", checked).Checked(app.IsServer && checked)
	return app.Label().Body(input, app.Span().Text(label))
}
