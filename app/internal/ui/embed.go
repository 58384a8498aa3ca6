package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/story"
)

// embed is the compact page for an iframe. Its link picks the charts, the sliders and the panel.
type embed struct {
	*view
}

// Embed returns the page for an iframe.
func Embed() Screen {
	v := newView("embed", "")
	v.compact = true
	v.timeline.chooseByLink()
	return embed{v}
}

func (e embed) views() []*view { return []*view{e.view} }
func (e embed) rendered()      {}

func (e embed) start() {
	e.followAddress(story.FirstScreen().Link, false)
}

func (e embed) render() app.UI {
	question, answer := e.headline()
	_, isPreset := story.PresetOf(e.Scenarios())
	if !isPreset && e.Refusal() == nil {
		question = "Stamina in Counter-Strike 1.6"
	}
	return app.Main().Class("embed").Body(
		app.Div().Class("embed-head").Body(
			app.H1().Text(question),
			app.A().Href("index.html#"+withoutEmbedOptions(e.Link()).String()).Target("_blank").Rel("noopener").Text("Open in full ↗")),
		e.linkNotices(),
		e.form("figure",
			e.sliders(e.Link().OptionList("sliders")...), e.timeline.render(answer), e.answer(answer),
			e.detail("details", func() app.UI { return app.Div().Class("details").Body(e.surprises(), e.panel("")) })))
}
