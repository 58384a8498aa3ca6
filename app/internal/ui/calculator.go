package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/content"
	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/physics/scenario"
)

// SiteTitle is the title of a page that shows no preset of its own.
const SiteTitle = "fuser2: Counter-Strike 1.6 stamina calculator"

// calculator is the full page.
type calculator struct {
	*view
	home     scenario.Link // what an address with no scenario's keys shows
	atTop    bool          // this is the site's first page, not a preset's own
	site     site
	share    *share
	settings settings
}

// Calculator returns the full page. siteRoot leads from it to the top of the site.
func Calculator(home, siteRoot string) Screen {
	c := &calculator{view: newView("main", home), atTop: siteRoot == "", site: site(siteRoot)}
	c.home, c.share = c.session.Link(), newShare(c.view, c.shareURL)
	return c
}

func (c *calculator) views() []*view { return []*view{c.view} }

func (c *calculator) start() {
	c.site = site(browser.SiteRoot()) // the address may leave a preset's folder
	c.followAddress(c.home, c.writeAddress)
	c.share.start()
}

func (c *calculator) rendered() (complete bool) {
	c.share.rendered()
	complete, c.settings.filled = c.settings.filled, true
	return complete
}

// writeAddress leaves a preset's page once the scenarios are others, since chat apps would show that page's title for them.
func (c *calculator) writeAddress(edited bool) {
	l := c.session.Link()
	switch preset, _ := story.PresetOf(c.home); {
	case c.atTop:
		browser.SetAddress(browser.ThisPage, l.Fragment(), edited)
	case slices.Equal(l.Scenarios(), c.home.Scenarios()):
		browser.SetAddress(browser.ThisPage, textIf(l != c.home, l.Fragment()), edited)
		browser.SetTitle(preset.Question)
	default:
		browser.SetAddress(browser.TopPage, l.Fragment(), edited)
		browser.SetTitle(SiteTitle)
	}
}

// shareURL is an unchanged preset's own address, which has a preview for chat apps. The first screen has one already.
func (c *calculator) shareURL() string {
	l := c.session.Link()
	if preset, found := story.PresetOf(l); found && (!c.atTop || preset.Slug != story.FirstScreen().Slug) {
		return browser.SiteURL(preset.Path()) + textIf(l != preset.Parsed(), "#"+l.Fragment())
	}
	return wholeURL(l)
}

func (c *calculator) render() app.UI {
	s := c.scene()
	question, answer := content.Headline(s.State)
	return app.Div().Class("page").Body(
		pure("header", masthead{c.site, "index.html"}),
		app.Main().Body(
			linkNotices(s.State),
			c.form("calculator",
				app.Div().Class("headline").Body(app.H1().Class("from-link").Text(question), answerText(s.State, answer)),
				app.Div().Class("controls").Role("group").Aria("label", "Settings").Body(
					pure("scenarios", newScenarioBar(s)), s.sliders(content.Page{}, content.MainSliders),
					pure("technique", techniquePicker(s.Edited().Pattern)), c.detail("settings", c.settings.render)),
				c.timeline.render(s.State, answer),
				c.share.buttons(s),
				c.detail("details", c.details)),
			pure("questions", questions{}),
			c.share.modal.render()),
		pure("footer", footer{c.site}))
}

func (c *calculator) details(s scene) app.UI {
	return app.Div().Class("details").Body(
		pure("surprises", surprises{s.Results}), pure("panel-tabs", panelTabs{s.editor, s.Link.Option("panel")}), c.panels.render(s, "hops"))
}

func reset(s *session.Session) { s.Visit(story.FirstScreen().Parsed(), "") }

// questions are the presets as plain links.
type questions struct{}

func (questions) render() app.UI {
	return app.Nav().Class("questions").Aria("labelledby", "questions").Body(
		app.H2().ID("questions").Text("More questions"),
		app.Div().Body(each(story.Topics, func(_ int, topic story.Topic) app.UI {
			return app.Section().Body(app.H3().Text(topic.Title), app.Ul().Body(each(topic.Presets, func(_ int, preset story.Preset) app.UI {
				return app.Li().Body(app.A().Href("#" + preset.Parsed().Fragment()).Text(preset.Question).
					OnClick(func(app.Context, app.Event) { app.Window().Call("scrollTo", 0, 0) }))
			})...))
		})...))
}
