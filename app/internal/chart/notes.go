package chart

import "github.com/go-echarts/go-echarts/v2/opts"

// Note is a line of text under an exported chart.
type Note struct {
	Text   string
	Series int // the line that it names, or NoSeries
}

// NoSeries is for a note that is not part of the legend.
const NoSeries = -1

const (
	noteHeight    = 17
	noteCharWidth = 7 // of the widest fonts, at the notes' size
)

var lineSamples = []string{"——  ", "– – –  ", "· · · ·  ", "– · –  "}

// NotesHeight is the pixels that some lines of notes take.
func NotesHeight(lines int) int {
	return (lines + 1) * noteHeight
}

// WithNotes makes the drawing taller by lines of text, so that an image explains itself.
func (d Drawing) WithNotes(notes []Note) Drawing {
	perLine := d.Size.Width / noteCharWidth
	for _, note := range notes {
		text := []rune(note.Text)
		if note.Series != NoSeries {
			text = append([]rune(lineSamples[note.Series]), text...)
		}
		for ; len(text) > 0; text = text[min(perLine, len(text)):] {
			d.notes = append(d.notes, Note{string(text[:min(perLine, len(text))]), note.Series})
		}
	}
	d.Size.Height += NotesHeight(len(d.notes))

	define := d.define
	d.define = func(def *definition) {
		define(def)
		def.extra["backgroundColor"] = paperColour
	}
	return d
}

func (d Drawing) noteTitles() (titles []opts.Title) {
	for i, note := range d.notes {
		title := heading(note.Text, d.Size.Height-(len(d.notes)-i)*noteHeight-noteHeight/2)
		title.TitleStyle.FontWeight, title.TitleStyle.FontSize, title.TitleStyle.Color = "normal", 11, mutedColour
		if note.Series != NoSeries {
			title.TitleStyle.Color = seriesColours[note.Series]
		}
		titles = append(titles, title)
	}
	return titles
}
