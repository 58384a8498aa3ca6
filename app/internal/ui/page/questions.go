package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/words"
)

// questions are the presets as plain links.
type questions struct{}

func (questions) Render() app.UI {
	return app.Nav().Class("questions").Aria("labelledby", "questions").Body(
		app.H2().ID("questions").Text(words.Say("page.more")),
		app.Div().Body(widget.Each(story.Topics, func(_ int, topic story.Topic) app.UI {
			return app.Section().Body(app.H3().Text(topic.Title()), app.Ul().Body(widget.Each(topic.Presets, questionLink)...))
		})...))
}
