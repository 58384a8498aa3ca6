package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Scene is what a control or a panel is given: a state to read, and a way to ask for a change.
type Scene struct {
	*session.State
	Editor  *Editor
	ID      string // starts the ids of its elements
	Compact bool   // in an embed, tools show their results but not their settings
}

// Field describes an option, or a key of the edited scenario. place tells apart two controls for one key.
func (s Scene) Field(place, name string) widget.Field {
	return widget.Field(content.FieldOf(s.State, s.ID+"-"+place, name))
}

func (s Scene) explained(f widget.Field) widget.Field {
	return widget.Field(content.Field(f).Explained(s.State))
}

// Sliders returns those of some keys. In a cramped embed, only one page of them shows.
func (s Scene) Sliders(page content.Page, names []string) app.UI {
	return app.Div().Class("sliders").Hidden(len(names) == 0).Body(widget.Each(names, func(i int, name string) app.UI {
		f := content.Slider(s.State, s.ID, name, s.Compact)
		return widget.Pure(f.ID, widget.Slider{Field: widget.Field(f), Class: page.SliderClass(i)})
	})...)
}

// ForScenario names the edited scenario, where a tool works on that one alone.
func (s Scene) ForScenario(text string) string {
	if len(s.Runs) == 1 {
		return text
	}
	return words.Paragraph(words.Say("ui.scenario", "letter", run.Letter(s.Link.Edited())), text)
}
