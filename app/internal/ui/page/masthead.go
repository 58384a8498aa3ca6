package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/widget"
)

// site is the address of the top of the site: "", "../" or a whole one.
type site string

type masthead struct {
	site    site
	current string
}

func (m masthead) Render() app.UI {
	link := func(page, label string) app.UI {
		return app.A().Href(string(m.site)+page).Aria("current", widget.TextIf(page == m.current, "page")).Text(label)
	}
	return app.Header().Class("masthead").Body(
		app.P().Class("brand").Body(app.Strong().Text("fuser2"), app.Span().Text("Counter-Strike 1.6 stamina, by the game’s own numbers")),
		app.Nav().Aria("label", "Site").Body(
			link("index.html", "Calculator"), link("demo.html", "Your demo"), link("presets.html", "Questions"), link("learn.html", "How it works")))
}
