package page

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/content"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/panel"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// calculator is the full page.
type calculator struct {
	*view.View
	home      scenario.Link // what an address with no scenario's keys shows
	atTop     bool          // this is the site's first page, not a preset's own
	siteRoot  string
	panels    *panel.Deck
	settings  view.Settings
	modal     widget.Modal
	clipboard widget.Clipboard
	embedder  embedDialog
}

// Calculator returns the full page. siteRoot leads from it to the top of the site.
func Calculator(home, siteRoot string) Screen {
	c := &calculator{View: view.New("main", home), atTop: siteRoot == "", siteRoot: siteRoot}
	c.home, c.panels = c.Session.Link(), panel.NewDeck(c.View)
	c.clipboard = widget.Clipboard{Update: c.Update, Modal: &c.modal}
	c.embedder.clipboard = &c.clipboard
	return c
}

func (c *calculator) views() []*view.View { return []*view.View{c.View} }

func (c *calculator) start() {
	c.siteRoot = browser.SiteURL("./") // the address may leave a preset's folder
	c.FollowAddress(c.home, c.writeAddress)
	c.followPreview()
}

func (c *calculator) rendered() (complete bool) {
	syncDialog(&c.modal)
	complete, c.settings.Filled = c.settings.Filled, true
	return complete
}

// writeAddress leaves a preset's page once the scenarios are others, since chat apps would show that page's title for them.
func (c *calculator) writeAddress(edited bool) {
	l := c.Session.Link()
	preset, _ := story.PresetOf(c.home)
	switch {
	case c.atTop:
		browser.SetAddress(browser.ThisPage, l.Fragment(), edited)
	case slices.Equal(l.Scenarios(), c.home.Scenarios()):
		browser.SetAddress(browser.ThisPage, widget.TextIf(l != c.home, l.Fragment()), edited)
		browser.SetTitle(preset.Question())
	default:
		browser.SetAddress(browser.TopPage, l.Fragment(), edited)
		browser.SetTitle(words.Say("page.title"))
	}
}

func (c *calculator) render() app.UI {
	s := c.Scene()
	question, answer := content.Headline(s.State)
	return framed(masthead{c.siteRoot, "index.html"}, app.Main().Body(
		s.LinkNotices(),
		c.Form("calculator",
			app.Div().Class("headline").Body(app.H1().Class("from-link").Text(question), s.Answer(answer)),
			app.Div().Class("controls").Role("group").Aria("label", words.Say("page.settings")).Body(
				s.ScenarioBar(), s.Sliders(content.Page{}, content.MainSliders),
				s.TechniquePicker(), c.Detail("settings", c.settings.Render)),
			c.Timeline.Render(s.State, answer),
			c.shareButtons(s),
			c.Detail("details", c.details)),
		widget.Pure("questions", questions{}),
		c.modal.Render()))
}

func (c *calculator) details(s view.Scene) app.UI {
	return app.Div().Class("details").Body(s.Surprises(), panel.Tabs(s), c.panels.Render(s, "hops"))
}
