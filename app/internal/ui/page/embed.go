package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/content"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/panel"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/words"
)

// embed is the compact page for an iframe. Its link picks the charts, the
// sliders and the panel. Without a panel it fits its frame: web/src/embed.ts
// measures the room, and where that is tight the folds show a part at a time.
type embed struct {
	*view.View
	panels                    *panel.Deck
	sliderTurns, pictureTurns int
	notesOpen                 bool
}

// Embed returns the page for an iframe.
func Embed() Screen {
	v := view.New("embed", "")
	v.Compact, v.Timeline.ByLink = true, true
	return &embed{View: v, panels: panel.NewDeck(v)}
}

func (e *embed) views() []*view.View { return []*view.View{e.View} }

func (e *embed) rendered() bool { return true }

// start makes no change undoable, because it would go into the history of the page around the embed.
func (e *embed) start() {
	e.FollowAddress(story.FirstScreen().Parsed(), func(edited bool) {
		fragment := e.Session.Link().Fragment()
		browser.SetAddress(browser.ThisPage, fragment, false)
		if edited {
			browser.TellDialog(fragment)
		}
	})
	e.Timeline.Canvas.Size.Height = browser.HeightOf(".answered .stack") // so that it starts with the charts of the first look
}

func (e *embed) render() app.UI {
	s := e.Scene()
	title, answer, formula := content.Standalone(s.State)
	sliders, notes := s.Link.OptionList("sliders"), content.Notes(s.State)
	sliderPage := content.SliderPage(len(sliders), e.sliderTurns)
	turn, nextPicture := content.Turn(s.Link, e.pictureTurns)
	tabIndex := -1
	if e.notesOpen { // they may then need scrolling
		tabIndex = 0
	}
	return app.Main().Class("embed", widget.TextIf(s.Link.Option("panel") == "", "fits")).Body(
		embedHead(title, content.InFull(s.Link)),
		e.Form("figure "+turn,
			s.Sliders(sliderPage, sliders), e.Stage.Render(s, content.Shows(s.Link, content.StagePicture)),
			e.Timeline.Render(s.State, answer),
			app.Div().Class("told").TabIndex(0).Body(s.Answer(answer), s.Picture(content.Shows(s.Link, content.AnswerPicture))),
			widget.Bullets("formula", formula), s.Conditions().TabIndex(0),
			app.Div().Class("embed-notes", widget.TextIf(e.notesOpen, "open")).Hidden(notes == "").TabIndex(tabIndex).Body(
				s.LinkNotices(), s.Surprises()),
			app.Div().Class("folds").Body(
				e.Timeline.Pager(s.State),
				widget.Pager("sliders", sliderPage.Label(words.Say("key.sliders.label")), func() { e.sliderTurns++ }),
				widget.Button("notes", notes, func() { e.notesOpen = !e.notesOpen }).Aria("expanded", e.notesOpen).Hidden(notes == ""),
				widget.Pager("pictures", nextPicture, func() { e.pictureTurns++ })),
			e.Detail("panel", func(s view.Scene) app.UI { return e.panels.Render(s, "") })))
}

func embedHead(title, inFull string) app.UI {
	return app.Div().Class("embed-head").Body(app.H1().Text(title), linkToNewTab(inFull, words.Say("page.in-full")))
}
