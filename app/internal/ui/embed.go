package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/internal/story"
	"fuser2/internal/words"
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
		fragment := e.session.Link().String()
		if browser.SetAddress(browser.ThisPage, fragment, false); edited {
			browser.TellDialog(fragment)
		}
	})
}

func (e *embed) render() app.UI {
	s := e.scene()
	question, answer := headline(s.State)
	if _, isPreset := story.PresetOf(s.Link); !isPreset && s.Refusal == nil {
		question = "Stamina in Counter-Strike 1.6"
	}
	sliders := s.Link.OptionList("sliders")
	pages := max((len(sliders)+slidersPerPage-1)/slidersPerPage, 1)
	notes := len(s.Notices) + len(story.Surprises(s.Cases))
	tabIndex := -1
	if e.notesOpen { // they may then need scrolling
		tabIndex = 0
	}
	return app.Main().Class("embed", textIf(s.Link.Option("panel") == "", "fits")).Body(
		app.Div().Class("embed-head").Body(
			app.H1().Text(question),
			app.A().Href(inFull(s.Link)).Target("_blank").Rel("noopener").Text("Open in full ↗")),
		e.form("figure",
			s.slidersAtPage(e.sliderTurns%pages, sliders), e.timeline.render(s.State, answer), answerText(s.State, answer),
			app.Div().Class("embed-notes", textIf(e.notesOpen, "open")).Hidden(notes == 0).TabIndex(tabIndex).Body(
				linkNotices(s.State), pure("surprises", surprises{s.Results})),
			app.Div().Class("folds").Body(
				e.timeline.pager(s.State),
				pager("Sliders", e.sliderTurns%pages, pages, func() { e.sliderTurns++ }),
				button("⚠ "+words.Count(notes, "note"), func() { e.notesOpen = !e.notesOpen }).Aria("expanded", e.notesOpen).Hidden(notes == 0)),
			e.detail("panel", func(s scene) app.UI { return e.panels.render(s, "") })))
}

// pager is a button that turns to the next page, if there are several.
func pager(what string, page, pages int, turn func()) app.UI {
	return button(fmt.Sprintf("%s %d/%d ›", what, page+1, pages), turn).Title("Show the next").Hidden(pages < 2)
}
