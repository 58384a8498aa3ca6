package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// techniquePicker makes every hop of a pattern the same. Those that are no jumps are left to the hop editor.
type techniquePicker string

// TechniquePicker returns the picker for the edited scenario.
func (s Scene) TechniquePicker() app.UI {
	return widget.Pure("technique", techniquePicker(s.Edited().Pattern))
}

func (pattern techniquePicker) Render() app.UI {
	title := words.Say("ui.technique")
	if len(pattern) > 1 || !link.Technique(pattern[0]).Jumps() {
		title = words.Say("ui.pattern", "pattern", string(pattern))
	}
	return app.FieldSet().Class("technique").Body(
		app.Legend().Text(title),
		app.Div().Class("segments").Body(widget.Each(link.Techniques()[:3], func(_ int, t link.Technique) app.UI {
			return widget.Toggle("radio", "pattern", t.Letter(), words.Say("ui.technique."+t.Letter()), string(pattern) == t.Letter())
		})...))
}
