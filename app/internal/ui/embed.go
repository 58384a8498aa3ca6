package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/content"
	"fuser2/app/internal/story"
)

// embed is the compact page for an iframe. Its link picks the charts, the
// sliders and the panel. Without a panel it fits its frame: web/src/embed.ts
// measures the room, and where that is tight the folds show a part at a time.
type embed struct {
	*view
	sliderTurns int
	notesOpen   bool
}

// Embed returns the page for an iframe.
func Embed() Screen {
	v := newView("embed", "")
	v.compact, v.timeline.byLink = true, true
	return &embed{view: v}
}

func (e *embed) views() []*view { return []*view{e.view} }
func (e *embed) rendered() bool { return true }

// start makes no change undoable, because it would go into the history of the page around the embed.
func (e *embed) start() {
	e.followAddress(story.FirstScreen().Parsed(), func(edited bool) {
		fragment := e.session.Link().Fragment()
		if browser.SetAddress(browser.ThisPage, fragment, false); edited {
			browser.TellDialog(fragment)
		}
	})
	e.timeline.canvas.size.Height = browser.HeightOf(".answered .stack") // so that it starts with the charts of the first look
}

func (e *embed) render() app.UI {
	s := e.scene()
	question, answer := content.Headline(s.State)
	sliders, notes := s.Link.OptionList("sliders"), content.Notes(s.State)
	page := content.SliderPage(len(sliders), e.sliderTurns)
	tabIndex := -1
	if e.notesOpen { // they may then need scrolling
		tabIndex = 0
	}
	return app.Main().Class("embed", textIf(s.Link.Option("panel") == "", "fits")).Body(
		embedHead(content.EmbedTitle(s.State, question), content.InFull(s.Link)),
		e.form("figure",
			s.sliders(page, sliders), e.timeline.render(s.State, answer), answerText(s.State, answer),
			app.Div().Class("embed-notes", textIf(e.notesOpen, "open")).Hidden(notes == "").TabIndex(tabIndex).Body(
				linkNotices(s.State), pure("surprises", surprises{s.Results})),
			app.Div().Class("folds").Body(
				e.timeline.pager(s.State),
				pager(page.Label("Sliders"), func() { e.sliderTurns++ }),
				button(notes, func() { e.notesOpen = !e.notesOpen }).Aria("expanded", e.notesOpen).Hidden(notes == "")),
			e.detail("panel", func(s scene) app.UI { return e.panels.render(s, "") })))
}

func embedHead(title, inFull string) app.UI {
	return app.Div().Class("embed-head").Body(app.H1().Text(title), app.A().Href(inFull).Target("_blank").Rel("noopener").Text("Open in full ↗"))
}

// pager is a button that turns to the next page, if there are several.
func pager(label string, turn func()) app.UI {
	return button(label, turn).Title("Show the next").Hidden(label == "")
}
