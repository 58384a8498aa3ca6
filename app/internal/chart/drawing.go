// Package chart defines the charts with go-echarts. The same definitions give
// the live charts, the still ones that pages show at first, and exported images.
package chart

import (
	"encoding/json"
	"maps"
	"strings"

	"fuser2/app/internal/graph"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"
)

// Drawing is a chart for ECharts to draw. Its options are apart from its data,
// because a slider changes only the data, and JSON is slow to make and to read.
type Drawing struct {
	Size graph.Size
	// Shape differs whenever Options would.
	Shape string
	// Data holds each series' points, flat: x, y, x, y…
	Data [][]float64
	// Window is the range of every x axis, or nil to leave it to the options.
	Window []float64

	define func(*definition)
	notes  []Note
}

// definition is a go-echarts chart, with the parts that it has no room for.
type definition struct {
	*charts.Line
	titles []any
	extra  map[string]any
}

// Options returns the ECharts options as JSON. Colours are written var(--name),
// for the style sheet to decide.
func (d Drawing) Options() string {
	def := definition{Line: charts.NewLine(), extra: map[string]any{}}
	def.XAxisList, def.YAxisList = nil, nil
	def.SetGlobalOptions(charts.WithAnimation(false))
	d.define(&def)

	options := def.JSON()
	for _, unused := range []string{"legend", "tooltip", "toolbox", "color"} { // not in our build of ECharts
		delete(options, unused)
	}
	maps.Copy(options, def.extra)
	options["title"] = append(def.titles, d.noteTitles()...)
	return encode(options)
}

func encode(options any) string {
	encoded, err := json.Marshal(options)
	if err != nil {
		panic(err) // options hold no user's numbers, so this is a bug
	}
	return strings.NewReplacer(`"`+listStart, "[", listEnd+`"`, "]").Replace(string(encoded))
}

func (def *definition) add(series charts.SingleSeries) {
	def.MultiSeries = append(def.MultiSeries, series)
}

// frame adds a plotting area with its axes.
func (def *definition) frame(grid opts.Grid, x opts.XAxis, y opts.YAxis) {
	def.GridList = append(def.GridList, grid)
	def.ExtendXAxis(x)
	def.ExtendYAxis(y)
}

// Numbers returns Window and Data as web/src/drawing.ts reads them.
func (d Drawing) Numbers() []float64 { return graph.Numbers(d.Window, d.Data) }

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
func NotesHeight(lines int) int { return (lines + 1) * noteHeight }

// WithNotes makes the drawing taller by lines of text, so that an image explains itself.
func (d Drawing) WithNotes(notes []Note) Drawing {
	perLine := d.Size.Width / noteCharWidth
	for _, note := range notes {
		if note.Series != NoSeries {
			note.Text = lineSamples[note.Series] + note.Text
		}
		for _, text := range wrap(note.Text, perLine) {
			d.notes = append(d.notes, Note{text, note.Series})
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
		colour := mutedColour
		if note.Series != NoSeries {
			colour = seriesColours[note.Series]
		}
		titles = append(titles, smallText(note.Text, d.Size.Height-(len(d.notes)-i)*noteHeight-noteHeight/2, colour))
	}
	return titles
}

// smallText is a title that may hold a name from a file. Its brackets are escaped, so that none is taken for "var(" or "list(".
func smallText(text string, top int, colour string) any {
	title := heading("", top)
	title.TitleStyle.FontWeight, title.TitleStyle.FontSize, title.TitleStyle.Color = "normal", 11, colour
	quoted, _ := json.Marshal(text) // a string cannot fail
	return struct {
		opts.Title
		Text json.RawMessage `json:"text"`
	}{title, json.RawMessage(strings.NewReplacer("(", `\u0028`, ")", `\u0029`).Replace(string(quoted)))}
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
