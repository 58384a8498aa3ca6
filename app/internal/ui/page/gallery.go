package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/words"
)

// gallery lists every preset with its answer. It is only ever rendered at build time.
type gallery struct{}

// Gallery returns the page of presets.
func Gallery() Screen { return gallery{} }

func (gallery) views() []*view.View { return nil }

func (gallery) start() {}

func (gallery) rendered() bool { return true }

func (gallery) render() app.UI {
	return app.Div().Class("page").Body(
		masthead{current: "presets.html"}.Render(),
		app.Main().Body(
			app.H1().Text(words.Say("page.gallery")),
			app.P().Class("lede").Text(words.Say("page.gallery.lede")),
			app.Div().Body(widget.Each(story.Topics, func(_ int, topic story.Topic) app.UI {
				return app.Section().Class("topic").Body(
					app.H2().Text(topic.Title()), app.Ul().Class("gallery").Body(widget.Each(topic.Presets, presetCard)...))
			})...)),
		footer{}.Render())
}

func presetCard(_ int, preset story.Preset) app.UI {
	_, answer := content.Headline(session.Open(preset.Link).State())
	return app.Li().Class("card").Body(app.H3().Body(app.A().Href(preset.Path()).Text(preset.Question())), app.P().Text(answer))
}
