package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/chart"
)

// stillWidths are those that still charts are drawn at. The style sheet shows
// the nearest, stretched to fit; the first goes with the short height.
var stillWidths = []int{350, 600, 880}

func stillMarker(id string) string {
	return "@stills:" + id + "@"
}

// Prerender returns a screen's HTML as go-app writes it, and the drawings that
// are to replace each marker in it.
func Prerender(screen Screen) (html string, stills map[string][]chart.Drawing) {
	stills = map[string][]chart.Drawing{}
	for _, v := range screen.views() {
		short, tall := chart.TimelineHeights(len(v.timeline.quantities()))
		marker := stillMarker(v.timeline.canvas.id)
		for i, width := range stillWidths {
			size := chart.Size{Width: width, Height: tall}
			if i == 0 {
				size.Height = short
			}
			drawing, _ := v.timeline.draw(size)
			stills[marker] = append(stills[marker], drawing)
		}
	}
	return app.HTMLString(screen.render()), stills
}

// Preview returns a link's question, its answer, and a picture of a size for chat apps.
func Preview(link string, size chart.Size) (question, answer string, picture chart.Drawing) {
	v := newView("preview", link)
	v.timeline.quantities = func() []chart.Quantity { return []chart.Quantity{chart.Stamina, chart.Speed, chart.Height} }
	var notes []chart.Note
	for i, name := range v.names() {
		notes = append(notes, chart.Note{Text: name, Series: i})
	}
	size.Height -= chart.NotesHeight(len(notes))
	picture, _ = v.timeline.draw(size)
	question, answer = v.headline()
	return question, answer, picture.WithNotes(notes)
}
