package chart

import (
	"strings"
)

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
		if note.Series != NoSeries {
			note.Text = lineSamples[note.Series] + note.Text
		}
		for _, line := range wrap(note.Text, perLine) {
			d.notes = append(d.notes, Note{line, note.Series})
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

func (d Drawing) noteTitles() (titles []any) {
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

// wrap breaks a text at spaces, and a link too long for a line before an "&".
func wrap(text string, width int) (lines []string) {
	for runes := []rune(text); len(runes) > width; runes = []rune(text) {
		fits := string(runes[:width+1])
		end := strings.LastIndex(fits, " ")
		if end <= 0 {
			end = strings.LastIndex(fits, "&")
		}
		if end <= 0 {
			end = len(string(runes[:width]))
		}
		lines, text = append(lines, text[:end]), strings.TrimLeft(text[end:], " ")
	}
	return append(lines, text)
}
