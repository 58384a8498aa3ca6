package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/widget"
)

// questions are the presets as plain links.
type questions struct{}

func (questions) Render() app.UI {
	return app.Nav().Class("questions").Aria("labelledby", "questions").Body(
		app.H2().ID("questions").Text("More questions"),
		app.Div().Body(widget.Each(story.Topics, func(_ int, topic story.Topic) app.UI {
			return app.Section().Body(app.H3().Text(topic.Title), app.Ul().Body(widget.Each(topic.Presets, func(_ int, preset story.Preset) app.UI {
				return app.Li().Body(app.A().Href("#" + preset.Parsed().Fragment()).Text(preset.Question).
					OnClick(func(app.Context, app.Event) { app.Window().Call("scrollTo", 0, 0) }))
			})...))
		})...))
}
