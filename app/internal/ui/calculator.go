package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/story"
	"fuser2/physics/scenario"
)

// calculator is the full page.
type calculator struct {
	*view
	home  string // the link that an address with no keys shows
	site  site
	share *share
}

// Calculator returns the full page. siteRoot leads from it to the top of the site.
func Calculator(home, siteRoot string) Screen {
	v := newView("main", home)
	return &calculator{view: v, home: home, site: site(siteRoot), share: newShare(v)}
}

func (c *calculator) views() []*view { return []*view{c.view} }
func (c *calculator) rendered()      { c.share.rendered() }

func (c *calculator) start() {
	c.followAddress(c.home, true)
	c.share.start()
}

func (c *calculator) render() app.UI {
	question, answer := c.headline()
	return app.Div().Class("page").Body(
		memo("header", "", func() app.UI { return c.site.header("index.html") }),
		app.Main().Body(
			c.linkNotices(),
			c.form("calculator",
				app.Div().Class("headline").Body(app.H1().Class("from-link").Text(question), c.answer(answer)),
				app.Div().Class("controls").Role("group").Aria("label", "Settings").Body(
					c.scenarioBar(), c.sliders("fps", "interval", "duck"), c.techniquePicker(), c.detail("settings", c.settings)),
				c.timeline.render(answer),
				c.share.buttons(c.reset),
				c.detail("details", func() app.UI { return app.Div().Class("details").Body(c.surprises(), c.panelTabs(), c.panel("hops")) }),
			),
			memo("questions", "", c.questions),
			c.share.modal.render()),
		memo("footer", "", c.site.footer))
}

func (c *calculator) reset() {
	c.edit(func() { c.Open(story.FirstScreen().Link) })
}

// questions are the presets as plain links.
func (c *calculator) questions() app.UI {
	return app.Nav().Class("questions").Aria("labelledby", "questions").Body(
		app.H2().ID("questions").Text("More questions"),
		app.Ul().Body(each(story.Presets, func(_ int, preset story.Preset) app.UI {
			link, _, _ := scenario.Parse(preset.Link)
			return app.Li().Body(app.A().Href("#" + link.String()).Text(preset.Question).
				OnClick(func(app.Context, app.Event) { app.Window().Call("scrollTo", 0, 0) }))
		})...))
}
