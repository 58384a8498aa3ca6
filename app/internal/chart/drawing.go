// Package chart defines the charts with go-echarts. The same definitions give
// the live charts, the still ones that pages show at first, and exported images.
package chart

import (
	"encoding/json"
	"strings"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"
)

// Size is in CSS pixels.
type Size struct{ Width, Height int }

// Drawing is a chart for ECharts to draw. Its options are apart from its data,
// because a slider changes only the data, and JSON is slow to make and to read.
type Drawing struct {
	Size Size
	// Shape differs whenever Options would.
	Shape string
	// Data holds each series' points, flat: x, y, x, y…, or x, y, value… for a heat map.
	Data [][]float64
	// Window is the range of every x axis, or nil to leave it to the options.
	Window []float64

	define func(*definition)
	notes  []Note
}

// definition is a go-echarts chart, with the parts that it has no room for.
type definition struct {
	*charts.Line
	titles []opts.Title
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
	options["title"] = append(def.titles, d.noteTitles()...)
	for key, value := range def.extra {
		options[key] = value
	}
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

// Numbers returns Window and then each of Data, each after its length, so that
// they cross to JavaScript in one copy. web/src/drawing.ts reads them.
func (d Drawing) Numbers() []float64 {
	size := 1 + len(d.Window)
	for _, points := range d.Data {
		size += 1 + len(points)
	}
	numbers := make([]float64, 0, size)
	for _, part := range append([][]float64{d.Window}, d.Data...) {
		numbers = append(append(numbers, float64(len(part))), part...)
	}
	return numbers
}
