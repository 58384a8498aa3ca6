package panel

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// panelTabs has a button for each panel. The first is the page's own default, so it needs no key in the link.
type panelTabs struct {
	editor *view.Editor
	chosen string
}

// Tabs are the buttons that choose the panel.
func Tabs(s view.Scene) app.UI {
	return widget.Pure("panel-tabs", panelTabs{s.Editor, s.Link.Option("panel")})
}

func (t panelTabs) Render() app.UI {
	choices := link.Lookup("panel").Labelled().Choices
	return app.Div().Class("tabs panel-tabs from-link").Role("group").Aria("label", words.Say("ui.panels")).Body(
		widget.Each(choices, func(i int, c link.Choice) app.UI {
			return t.editor.Button(c.Value, c.Label, func(s *session.Session) {
				s.Set("panel", widget.TextIf(i > 0, c.Value))
				browser.Reveal(".panel-tabs")
			}).Aria("pressed", c.Value == cmp.Or(t.chosen, choices[0].Value))
		})...)
}
