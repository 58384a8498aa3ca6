package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/words"
)

// framed puts the main element of a page between the masthead and the footer.
func framed(head masthead, main app.UI) app.HTMLDiv {
	return app.Div().Class("page").Body(widget.Pure("header", head), main, widget.Pure("footer", footer{head.siteRoot}))
}

type masthead struct {
	siteRoot string // the address of the top of the site: "", "../" or a whole one
	current  string // the page to mark
}

func (m masthead) Render() app.UI {
	entry := func(page, label string) app.UI {
		return app.A().Href(m.siteRoot+page).Aria("current", widget.TextIf(page == m.current, "page")).Text(label)
	}
	return app.Header().Class("masthead").Body(
		app.P().Class("brand").Body(app.Strong().Text("fuser2"), app.Span().Text(words.Say("page.motto"))),
		app.Nav().Aria("label", words.Say("page.nav")).Body(
			entry("index.html", words.Say("page.nav.calculator")), entry("demo.html", words.Say("page.demo")),
			entry("presets.html", words.Say("page.nav.questions")), entry("learn.html", words.Say("page.nav.learn"))))
}

type footer struct{ siteRoot string }

func (f footer) Render() app.UI {
	return app.Footer().Body(
		app.P().Text(words.Say("page.footer")),
		app.A().Href(f.siteRoot+"licenses.txt").Text(words.Say("page.licences")))
}

// questions are the presets as plain links.
type questions struct{}

func (questions) Render() app.UI {
	return app.Nav().Class("questions").Aria("labelledby", "questions").Body(
		app.H2().ID("questions").Text(words.Say("page.more")),
		app.Div().Body(widget.Each(story.Topics, func(_ int, topic story.Topic) app.UI {
			return app.Section().Body(app.H3().Text(topic.Title()), app.Ul().Body(widget.Each(topic.Presets, questionLink)...))
		})...))
}

func questionLink(_ int, preset story.Preset) app.UI {
	return app.Li().Body(app.A().Href("#" + preset.Parsed().Fragment()).Text(preset.Question()).
		OnClick(func(app.Context, app.Event) { app.Window().Call("scrollTo", 0, 0) }))
}

// pageURL is the whole address of a page with a fragment. The empty page is the calculator.
func pageURL(page, fragment string) string { return browser.SiteURL(page) + "#" + fragment }

func linkToNewTab(address, text string) app.UI {
	return app.A().Href(address).Target("_blank").Rel("noopener").Text(text)
}
