package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

// field is what a control needs to know of its key, be that a Param or an Option.
type field struct {
	scenario.Domain
	id, key, label, unit, help string
	value                      string
	remark                     string // a mistake, or why the key has no effect
	mistaken                   bool
}

// paramField describes a key of the edited scenario. place tells apart two controls for one key.
func (v *view) paramField(place, key string) field {
	p, _ := scenario.LookupParam(key)
	f := field{Domain: p.Domain, key: key, label: p.Label, unit: p.Unit, help: p.Help, value: p.Text(v.Edited()), remark: v.whyIdle(key)}
	return v.placed(place, f)
}

func (v *view) optionField(key, unit string) field {
	o := option(key)
	return v.placed("option", field{Domain: o.Domain, key: key, label: o.Label, unit: unit, value: v.Link().Option(key)})
}

func option(key string) scenario.Option {
	for _, o := range scenario.Options() {
		if o.Key == key {
			return o
		}
	}
	panic("no option " + key)
}

func (v *view) placed(place string, f field) field {
	f.id = v.id + "-" + place + "-" + f.key
	if v.Problem != nil && v.Problem.Key == f.key {
		f.remark, f.mistaken = v.Problem.String(), true
	}
	return f
}

// render picks the control that suits the key.
func (f field) render(extras ...app.UI) app.UI {
	var input app.UI
	switch {
	case f.Choices != nil:
		input = f.choice()
	case f.Numeric():
		input = f.numberBox()
	default:
		input = f.input("text").ID(f.id).Class("wide").Spellcheck(false).AutoComplete(false).Attr("autocapitalize", "off")
	}
	body := append([]app.UI{app.Label().For(f.id).Text(f.label), input}, extras...)
	return app.Div().Class("control").Body(append(body, f.notes())...)
}

func (f field) slider() app.UI {
	step := "1"
	if f.unit == "ms" && f.key != "stamina" {
		step = "10" // a frame at 100 fps
	}
	return f.render(f.input("range").Min(number(f.Min)).Max(number(f.Max)).Attr("step", step).
		Aria("label", f.label+" slider").Aria("valuetext", f.value+" "+f.unit))
}

func (f field) numberBox() app.UI {
	step := "any"
	if f.Step == 1 {
		step = "1"
	}
	return app.Span().Class("quantity").Body(
		f.input("number").ID(f.id).Min(number(f.Min)).Max(number(f.Max)).Attr("step", step).Placeholder(textIf(f.value == "", "auto")),
		app.Span().Class("unit").Text(f.unit))
}

// input leaves the value to browser.SyncControls. go-app sets attributes in no
// fixed order, so a value of its own could be clamped by a maximum not yet set.
// The "=" is there because go-app drops empty attributes.
func (f field) input(kind string) app.HTMLInput {
	input := app.Input().Type(kind).Name(f.key).DataSet("value", "="+f.value).Aria("describedby", f.id+"-notes")
	if app.IsServer {
		input.Value(f.value)
	}
	return input
}

func (f field) choice() app.HTMLSelect {
	return app.Select().ID(f.id).Name(f.key).DataSet("value", "="+f.value).Body(
		each(f.Choices, func(_ int, c scenario.Choice) app.UI {
			return app.Option().Value(c.Value).Selected(app.IsServer && c.Value == f.value).Text(c.Label)
		})...)
}

func (f field) notes() app.UI {
	return app.Div().ID(f.id+"-notes").Class("notes").Body(
		app.P().Class("help").Text(f.help),
		app.P().Class("remark from-link", textIf(f.mistaken, "mistake")).Role(textIf(f.mistaken, "alert")).Text(f.remark))
}

func (v *view) sliders(keys ...string) app.UI {
	return app.Div().Class("sliders").Hidden(len(keys) == 0).Body(each(keys, func(_ int, key string) app.UI {
		f := v.paramField("main", key)
		return memo(f.id, f.value+f.remark+v.Link().Option("edit"), func() app.UI {
			f := v.paramField("main", key)
			if edited := v.Link().Edited(); v.compact && edited > 0 { // an embed has no other sign of it
				f.label += " of " + table.Letter(edited)
			}
			return f.slider()
		})
	})...)
}

// toggle is a radio button or a checkbox with its label.
func toggle(kind, name, value, label string, checked bool) app.UI {
	input := app.Input().Type(kind).Name(name).Value(value).DataSet("checked", checked).Checked(app.IsServer && checked)
	return app.Label().Body(input, app.Span().Text(label))
}
