package content

import (
	"cmp"
	"strings"

	"fuser2/app/internal/session"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Field is the control of a key, be that a scenario's or an option.
type Field struct {
	link.Domain
	ID, Name, Label, Help string
	Value                 string // as a link spells it, but a box with none is empty
	Remark                string // on the last edit, or why the key has no effect
	Mistaken              bool
}

// FieldOf describes an option, or a key of the edited scenario. Its ID starts with a prefix.
func FieldOf(s *session.State, prefix, name string) Field {
	key := link.Lookup(name)
	f := Field{Domain: key.Labelled(), ID: prefix + "-" + name, Name: name, Label: key.Label(), Value: s.Link.Option(name)}
	if link.IsParam(name) {
		values := s.Link.Values(s.Link.Edited())
		f.Value = values.Of(name)
	}
	if (key.Optional || key.Course) && f.Value == link.None {
		f.Value = ""
	}
	if s.Remark.Key == name {
		f.Remark, f.Mistaken, f.Value = s.Remark.Text, s.Remark.Refused, cmp.Or(s.Remark.Typed, f.Value)
	}
	return f
}

// Helped adds the key's help.
func (f Field) Helped() Field {
	f.Help = link.Lookup(f.Name).Help()
	if f.Text > 0 {
		f.Help = words.Paragraph(f.Help, words.Say("field.text-limit", "characters", f.Text))
	}
	return f
}

// Explained adds a Param's help, and says if it has no effect. Finding that out takes some runs.
func (f Field) Explained(s *session.State) Field {
	if f.Remark == "" {
		f.Remark = s.WhyIdle(f.Name)
	}
	return f.Helped()
}

// MainSliders are those of the calculator's first screen.
var MainSliders = []string{"fps", "interval", "duck"}

// Slider describes one of a view's sliders. An embed has no other sign of which scenario they edit.
func Slider(s *session.State, view, name string, embedded bool) Field {
	f := FieldOf(s, view+"-main", name).Explained(s)
	if edited := s.Link.Edited(); embedded && edited > 0 {
		f.Label = words.Say("field.of-scenario", "label", f.Label, "letter", run.Letter(edited))
	}
	return f
}

// Attribute is one of an element's. An empty value stands for none.
type Attribute struct{ Name, Value string }

// Input has the attributes of any <input> of the field. The value is left to web/src/controls.ts: go-app sets attributes
// in no fixed order, so a value of its own could be clamped by a maximum not yet set. The "=" keeps data-value from being empty.
func (f Field) Input() []Attribute {
	return []Attribute{{"name", f.Name}, {"data-value", "=" + f.Value}, {"aria-describedby", f.ID + "-notes"}}
}

// Typed is the value as a reader would type it: a number has the language's decimal mark.
func (f Field) Typed() string {
	if !f.Numeric() {
		return f.Value
	}
	return strings.Replace(f.Value, ".", words.Say("language.decimal"), 1)
}

// Placeholder says what an empty box stands for.
func (f Field) Placeholder() string {
	if f.Optional || f.Course {
		return words.Say("field.none")
	}
	return textIf(f.Numeric() && f.Value == "", words.Say("field.auto"))
}

// Box has the attributes that a number's box adds or replaces. web/src/controls.ts gives it the arrow keys.
func (f Field) Box() []Attribute {
	keypad := "decimal"
	if f.Min < 0 {
		keypad = "text" // the decimal keypad has no minus on iOS
	}
	return []Attribute{
		{"inputmode", keypad},
		{"data-range", link.FormatNumber(f.Min) + " " + link.FormatNumber(f.Max)},
		{"placeholder", f.Placeholder()},
		{"data-value", "=" + f.Typed()},
	}
}

// Range has the attributes that a slider adds.
func (f Field) Range() []Attribute {
	step := "1"
	if f.Unit == "ms" && f.Name != "stamina" && f.Name != "switch" {
		step = "10" // a frame at 100 fps
	}
	spoken := f.Placeholder()
	if f.Value != "" {
		spoken = words.Say("field.value", "value", f.Typed(), "unit", words.Unit(f.Unit))
	}
	return []Attribute{
		{"min", link.FormatNumber(f.Min)}, {"max", link.FormatNumber(f.Max)}, {"step", step},
		{"aria-label", words.Say("field.slider", "label", f.Label)},
		{"aria-valuetext", spoken},
	}
}

// NotesClass is the class of what holds the help and the remark.
func (f Field) NotesClass() string { return "notes" + textIf(f.Remark != "", " remarked") }

func (f Field) RemarkClass() string { return "remark from-link" + textIf(f.Mistaken, " mistake") }

// RemarkRole has a screen reader announce a mistake.
func (f Field) RemarkRole() string { return textIf(f.Mistaken, "alert") }
