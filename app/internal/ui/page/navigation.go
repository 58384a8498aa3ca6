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

// LanguagesMarker stands in a prebuilt page for the links to its other languages, which only the site builder knows.
const LanguagesMarker = `<p class="languages"></p>`

// languageSwitch is their HTML. Start takes it from the prebuilt page.
var languageSwitch = LanguagesMarker

type masthead struct {
	siteRoot string // the address of the top of the site: "", "../" or a whole one
	current  string // the page to mark
}

func (m masthead) Render() app.UI {
	entry := func(page, label string) app.UI {
		return app.A().Href(m.siteRoot+page).Aria("current", widget.TextIf(page == m.current, "page")).Text(label)
	}
	return app.Header().Class("masthead").Body(
		app.P().Class("brand").Body(app.Strong().Text("fuser2"),
			app.Span().Class("game").Text(words.Say("page.game")), app.Span().Class("motto").Text(words.Say("page.motto"))),
		app.Nav().Aria("label", words.Say("page.nav")).Body(
			entry("index.html", words.Say("page.nav.calculator")), entry(JumpPath, words.Say("headline.jump")),
			entry("demo.html", words.Say("page.demo")),
			entry("presets.html", words.Say("page.nav.questions")), entry("learn.html", words.Say("page.nav.learn"))),
		app.Raw(languageSwitch))
}

type footer struct{ siteRoot string }

func (f footer) Render() app.UI {
	return app.Footer().Body(
		app.P().Text(words.Say("page.footer")),
		widget.EnglishLink(f.siteRoot, ManualFolder+"index.html", words.Say("page.manual")),
		app.A().Href(f.siteRoot+GlossaryPath).Text(words.Say("page.glossary")),
		widget.EnglishLink(f.siteRoot, "licenses.txt", words.Say("page.licences")),
		app.If(widget.Translated(), func() app.UI {
			return app.P().Class("translation").Body(app.Span().Text(words.Say("language.by-model")),
				widget.EnglishLink(f.siteRoot, ManualFolder+"words.html#correcting-a-translation", words.Say("language.correct")))
		}))
}

// related are a few questions to read after a preset's.
type related struct{ siteRoot, slug string }

func (r related) Render() app.UI {
	item := func(path, label string) app.UI { return app.Li().Body(app.A().Href(r.siteRoot + path).Text(label)) }
	items := widget.Each(story.Related(r.slug), func(_ int, preset story.Preset) app.UI { return item(preset.Path(), preset.Question()) })
	return app.Nav().Class("questions").Aria("labelledby", "questions").Body(
		app.H2().ID("questions").Text(words.Say("page.more")), app.Ul().Body(append(items, item("presets.html", words.Say("page.all")))...))
}

// pageURL is the whole address of a page with a fragment. The empty page is the calculator.
func pageURL(page, fragment string) string { return browser.SiteURL(page) + "#" + fragment }

func linkToNewTab(address, text string) app.UI {
	return app.A().Href(address).Target("_blank").Rel("noopener").Text(text)
}
