package page

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/chart"
	"fuser2/app/internal/content"
	"fuser2/app/internal/graph"
	"fuser2/app/internal/session"
	"fuser2/app/internal/sketch"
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
			stills[marker] = append(stills[marker], v.Timeline.Stack(state.Results, quantities).Draw(size))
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

// Preview returns a link's question, its answer, and its picture as SVG for chat apps.
func Preview(address string) (question, answer, svg string) {
	s := session.Open(address).State()
	question, answer = content.Headline(s)
	return question, answer, sketch.Card(question, content.Picture(s), s.Link.Conditions())
}
