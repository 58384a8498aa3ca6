package page

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/content"
	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/panel"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// JumpPath is the page "Can this jump be made?", and JumpHome what it opens on.
const JumpPath, JumpHome = "jump.html", "v=1&course=g240l128&pit=32&panel=jump"

// workbench is a full page for a link: the calculator, or "Can this jump be made?" if the link's panel asks that.
type workbench struct {
	*view.View
	home      scenario.Link // what an address with no scenario's keys shows
	atTop     bool          // this is one of the site's main pages, not a preset's own
	panels    *panel.Deck
	settings  view.Settings
	modal     widget.Modal
	clipboard widget.Clipboard
	embedder  embedDialog
	config    configDialog
	maps      mapOpener // nil in the calculator's own program
}

// mapOpener is the part of a page that measures jumps on a map.
type mapOpener interface {
	// take reports whether some dropped files are for it.
	take([]browser.File) bool
	render(staged *view.View) app.UI
	rendered()
}

// Calculator returns the full page. siteRoot leads from it to the top of the site.
func Calculator(home, siteRoot string) Screen { return newWorkbench(home, siteRoot) }

func newWorkbench(home, siteRoot string) *workbench {
	w := &workbench{View: view.New("main", home), atTop: siteRoot == ""}
	w.home, w.panels, w.SiteRoot, w.Timeline.Folds = w.Session.Link(), panel.NewDeck(w.View), siteRoot, true
	w.clipboard = widget.Clipboard{Update: w.Update, Modal: &w.modal}
	w.embedder.clipboard, w.config.view = &w.clipboard, w.View
	return w
}

func (w *workbench) views() []*view.View { return []*view.View{w.View} }

func (w *workbench) start() {
	w.SiteRoot = browser.SiteURL("./") // the address may leave a preset's folder
	w.FollowAddress(w.home, w.writeAddress)
	w.embedder.followPreview(w.Update)
	browser.OnDrop(func(files []browser.File) {
		if w.maps == nil || !w.maps.take(files) {
			w.openConfig()
			w.config.read(files)
		}
	})
}

func (w *workbench) rendered() (complete bool) {
	syncDialog(&w.modal)
	if w.maps != nil {
		w.maps.rendered()
	}
	complete, w.settings.Filled = w.settings.Filled, true
	return complete
}

// writeAddress leaves a preset's page once the scenarios are others, since chat apps would show that page's title for them.
func (w *workbench) writeAddress(edited bool) {
	l, title := w.Session.Link(), words.Say("page.title")
	if session.AsksAboutAJump(l) {
		title = words.Say("page.jump.title")
	}
	switch preset, _ := story.PresetOf(w.home); {
	case w.atTop:
		browser.SetAddress(browser.ThisPage, l.Fragment(), edited)
	case slices.Equal(l.Scenarios(), w.home.Scenarios()):
		browser.SetAddress(browser.ThisPage, widget.TextIf(l != w.home, l.Fragment()), edited)
		title = preset.Question()
	default:
		browser.SetAddress(browser.TopPage, l.Fragment(), edited)
	}
	browser.SetTitle(cmp.Or(l.Option("title"), title))
}

func (w *workbench) render() app.UI {
	s := w.Scene()
	body, current := w.calculator, "index.html"
	if session.AsksAboutAJump(s.Link) {
		body, current = w.jump, JumpPath
	}
	preset, _ := story.PresetOf(s.Link)
	return framed(masthead{w.SiteRoot, current}, app.Main().Body(
		s.LinkNotices(),
		widget.Keyed(current, func() app.UI { return body(s) }),
		widget.Pure("related", related{w.SiteRoot, cmp.Or(preset.Slug, story.FirstScreen().Slug)}),
		w.modal.Render()))
}

func (w *workbench) calculator(s view.Scene) app.UI {
	question, answer := content.Headline(s.State)
	return w.Form("calculator",
		headline(s, question, answer),
		controls(s.ScenarioBar(), s.Sliders(content.Page{}, content.MainSliders).Class("pinned"),
			s.TechniquePicker(), w.shareButtons(s), w.moreSettings()),
		app.Div().Class("show").Hidden(s.Refusal != nil).Body(w.Stage.Render(s, true), w.Timeline.Render(s.State, answer)),
		w.Detail("details", func(s view.Scene) app.UI {
			return app.Div().Class("details").Body(s.Surprises(), panel.Tabs(s), w.panels.Render(s, "hops"))
		}))
}

// jump leaves the answer to its panel, unless the link is a preset's or is refused.
func (w *workbench) jump(s view.Scene) app.UI {
	question, answer := content.Headline(s.State)
	if _, isPreset := story.PresetOf(s.Link); !isPreset && s.Refusal == nil || s.Link.Option("panel") == "reach" {
		question, answer = cmp.Or(s.Link.Option("title"), words.Say("headline.jump")), ""
	}
	return w.Form("calculator jump-page",
		headline(s, question, answer),
		controls(app.Div().Hidden(s.Link.Count() == 1).Body(s.ScenarioBar()),
			s.Sliders(content.Page{}, []string{"fps"}), s.Surroundings(), w.shareButtons(s), w.moreSettings()),
		w.Detail("tool", w.jumpTool))
}

func (w *workbench) jumpTool(s view.Scene) app.UI {
	tool := w.panels.Render(s, "")
	if w.maps == nil {
		elsewhere := app.A().Href(s.SiteRoot + JumpPath + "#" + s.Link.Fragment()).Text(words.Say("top.elsewhere"))
		return app.Div().Class("details").Body(tool, app.P().Class("actions").Body(elsewhere))
	}
	return app.Div().Class("details").Body(tool, w.maps.render(w.panels.Staged()))
}

func headline(s view.Scene, question, answer string) app.UI {
	return app.Div().Class("headline", widget.TextIf(answer == "", "bare")).Body(
		app.Div().Body(app.H1().Class("from-link").Text(question), s.Answer(answer)), s.Picture(answer != ""))
}

func controls(parts ...app.UI) app.UI {
	return app.Div().Class("controls").Role("group").Aria("label", words.Say("page.settings")).Body(parts...)
}

func (w *workbench) moreSettings() app.UI {
	return app.Div().Class("more-settings").Body(
		w.Detail("settings", w.settings.Render), widget.Button("config", words.Say("page.config"), w.openConfig))
}

func (w *workbench) openConfig() {
	w.config.report = session.ConfigReport{}
	w.modal.Show(&w.config)
	w.Update()
}
