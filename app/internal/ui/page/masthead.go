package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/widget"
	"fuser2/physics/words"
)

// site is the address of the top of the site: "", "../" or a whole one.
type site string

type masthead struct {
	site    site
	current string
}

func (m masthead) Render() app.UI {
	entry := func(page, label string) app.UI {
		return app.A().Href(string(m.site)+page).Aria("current", widget.TextIf(page == m.current, "page")).Text(label)
	}
	return app.Header().Class("masthead").Body(
		app.P().Class("brand").Body(app.Strong().Text("fuser2"), app.Span().Text(words.Say("page.motto"))),
		app.Nav().Aria("label", words.Say("page.nav")).Body(
			entry("index.html", words.Say("page.nav.calculator")), entry("demo.html", words.Say("page.demo")),
			entry("presets.html", words.Say("page.nav.questions")), entry("learn.html", words.Say("page.nav.learn"))))
}
