package page

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/chart"
	"fuser2/app/internal/content"
	"fuser2/app/internal/graph"
	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/words"
)

// stillWidths are those that still charts are drawn at. The style sheet shows
// the nearest, stretched to fit; the first goes with the short height.
var stillWidths = []int{350, 600, 880}

// Prerender returns a screen's HTML as go-app writes it, and the drawings that
// are to replace each marker in it.
func Prerender(screen Screen) (html string, stills map[string][]chart.Drawing) {
	stills = map[string][]chart.Drawing{}
	html = app.HTMLString(screen.render())
	for _, v := range screen.views() {
		state := v.Session.State()
		quantities := v.Timeline.Chosen(state)
		_, short, tall := graph.TimelineHeights(len(quantities))
		marker := v.Timeline.Canvas.StillMarker()
		for i := 0; i < len(stillWidths) && strings.Contains(html, marker); i++ {
			size := graph.Size{Width: stillWidths[i], Height: tall}
			if i == 0 {
				size.Height = short
			}
			stills[marker] = append(stills[marker], view.NewStack(state.Results, quantities, &v.Session.Time).Draw(size))
		}
	}
	return html, stills
}

// EmbedShell returns an embed's HTML for the first look to fill in. It has no still charts, as it is never shown as built.
func EmbedShell() string {
	screen := Embed()
	screen.views()[0].Timeline.Canvas.HasStills = false
	return app.HTMLString(screen.render())
}

// Preview returns a link's question, its answer, and a picture of a size for chat apps.
func Preview(address string, size graph.Size) (question, answer string, drawing chart.Drawing) {
	s := session.Open(address)
	notes := lineNotes(s.State().Names())
	size.Height -= chart.NotesHeight(len(notes))
	drawing = view.NewStack(s.State().Results, []graph.Quantity{graph.Stamina, graph.Speed, graph.Height}, &s.Time).Draw(size)
	question, answer = content.Headline(s.State())
	return question, answer, drawing.WithNotes(notes)
}

// Gallery returns the HTML of the page that lists every preset with its answer. It needs no script.
func Gallery() string {
	topics := widget.Each(story.Topics, func(_ int, topic story.Topic) app.UI {
		return app.Section().Class("topic").Body(
			app.H2().Text(topic.Title()), app.Ul().Class("gallery").Body(widget.Each(topic.Presets, presetCard)...))
	})
	return app.HTMLString(framed(masthead{current: "presets.html"}, app.Main().Body(
		app.H1().Text(words.Say("page.gallery")),
		app.P().Class("lede").Text(words.Say("page.gallery.lede")),
		app.Div().Body(topics...))))
}

func presetCard(_ int, preset story.Preset) app.UI {
	_, answer := content.Headline(session.Open(preset.Link).State())
	return app.Li().Class("card").Body(app.H3().Body(app.A().Href(preset.Path()).Text(preset.Question())), app.P().Text(answer))
}
