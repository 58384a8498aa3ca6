package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/internal/link"
	"fuser2/internal/run"
	"fuser2/internal/words"
)

// field is the control of a key, be that a scenario's or an option.
type field struct {
	link.Domain
	id, name, label, help string
	value                 string
	remark                string // on the last edit, or why the key has no effect
	mistaken              bool
}

// field describes an option, or a key of the edited scenario. place tells apart two controls for one key.
func (s scene) field(place, name string) field {
	key := link.Lookup(name)
	f := field{Domain: key.Domain, id: s.id + "-" + place + "-" + name, name: name, label: key.Label, value: s.Link.Option(name)}
	if link.IsParam(name) {
		values := s.Link.Values(s.Link.Edited())
		f.value = values.Of(name)
	}
	if s.Remark.Key == name {
		f.remark, f.mistaken = s.Remark.Text, s.Remark.Refused
	}
	return f
}

// explained adds a Param's help, and says if it has no effect. Finding that out takes some runs.
func (s scene) explained(f field) field {
	if f.help = link.Lookup(f.name).Help; f.remark == "" {
		f.remark = s.WhyIdle(f.name)
	}
	return f
}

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
	body := append([]app.UI{app.Label().For(f.id).Text(f.label), input}, extras...)
	return app.Div().Class("control").Body(append(body, f.notes())...)
}

// numberBox is a text box, since a browser's number box drops commas and lets the
// wheel change it. web/src/controls.ts gives it the arrow keys.
func (f field) numberBox() app.UI {
	keypad := "decimal"
	if f.Min < 0 {
		keypad = "text" // the other has no minus on iOS
	}
	return app.Span().Class("quantity").Body(
		f.textBox().Attr("inputmode", keypad).DataSet("range", words.Shortest(f.Min)+" "+words.Shortest(f.Max)).Placeholder(textIf(f.value == "", "auto")),
		app.Span().Class("unit").Text(f.Unit))
}

func (f field) textBox() app.HTMLInput {
	return f.input("text").ID(f.id).Spellcheck(false).AutoComplete(false).Attr("autocapitalize", "off")
}

// input leaves the value to browser.AfterRender. go-app sets attributes in no
// fixed order, so a value of its own could be clamped by a maximum not yet set.
// The "=" is there because go-app drops empty attributes.
func (f field) input(kind string) app.HTMLInput {
	input := app.Input().Type(kind).Name(f.name).DataSet("value", "="+f.value).Aria("describedby", f.id+"-notes")
	if app.IsServer {
		input.Value(f.value)
	}
	return input
}

func (f field) choice() app.HTMLSelect {
	return app.Select().ID(f.id).Name(f.name).DataSet("value", "="+f.value).Body(
		each(f.Choices, func(_ int, c link.Choice) app.UI {
			return app.Option().Value(c.Value).Selected(app.IsServer && c.Value == f.value).Text(c.Label)
		})...)
}

func (f field) notes() app.UI {
	return app.Div().ID(f.id+"-notes").Class("notes", textIf(f.remark != "", "remarked")).Body(
		app.P().Class("help").Text(f.help),
		app.P().Class("remark from-link", textIf(f.mistaken, "mistake")).Role(textIf(f.mistaken, "alert")).Text(f.remark))
}

type slider struct {
	field
	offPage bool // in a cramped embed, which shows a few at a time
}

func (s slider) render() app.UI {
	step := "1"
	if s.Unit == "ms" && s.name != "stamina" {
		step = "10" // a frame at 100 fps
	}
	return s.with(s.input("range").Min(words.Shortest(s.Min)).Max(words.Shortest(s.Max)).Attr("step", step).
		Aria("label", s.label+" slider").Aria("valuetext", s.value+" "+s.Unit)).Class(textIf(s.offPage, "off-page"))
}

const slidersPerPage = 3

func (s scene) sliders(names ...string) app.UI { return s.slidersAtPage(0, names) }

func (s scene) slidersAtPage(page int, names []string) app.UI {
	return app.Div().Class("sliders").Hidden(len(names) == 0).Body(each(names, func(i int, name string) app.UI {
		f := s.explained(s.field("main", name))
		if edited := s.Link.Edited(); s.compact && edited > 0 { // an embed has no other sign of it
			f.label += " of " + run.Letter(edited)
		}
		return pure(f.id, slider{f, i/slidersPerPage != page})
	})...)
}

// toggle is a radio button or a checkbox with its label.
func toggle(kind, name, value, label string, checked bool) app.UI {
	input := app.Input().Type(kind).Name(name).Value(value).DataSet("checked", checked).Checked(app.IsServer && checked)
	return app.Label().Body(input, app.Span().Text(label))
}
