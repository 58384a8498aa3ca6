// Package chart defines the charts with go-echarts. The same definitions give
// the live charts, the still ones that pages show at first, and exported images.
package chart

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"fuser2/app/internal/graph"
	"fuser2/physics/words"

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

	zero   float64 // the x that the axes call 0
	define func(*definition)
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
	options["title"] = def.titles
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

// OnClock has a Timeline's axis read as a run's clock, which starts at some game time.
func (d Drawing) OnClock(zeroMs float64) Drawing {
	define := d.define
	d.zero, d.Shape, d.define = zeroMs, d.Shape+"clock", func(def *definition) {
		define(def)
		def.extra["clock"] = words.Say("chart.clock")
	}
	return d
}

// Numbers returns Window and Data as web/src/drawing.ts reads them.
func (d Drawing) Numbers() []float64 {
	if d.zero == 0 {
		return graph.Numbers(d.Window, d.Data)
	}
	data := make([][]float64, len(d.Data))
	for i := range data {
		data[i] = slices.Clone(d.Data[i])
		for x := 0; x < len(data[i]); x += 2 {
			data[i][x] -= d.zero
		}
	}
	return graph.Numbers([]float64{d.Window[0] - d.zero, d.Window[1] - d.zero}, data)
}
