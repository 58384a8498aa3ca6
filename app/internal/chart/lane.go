package chart

import (
	"slices"

	"github.com/go-echarts/go-echarts/v2/opts"

	"fuser2/app/internal/graph"
)

// LaneRow is when something holds, as bars on a timeline's axis.
type LaneRow struct {
	Name  string
	Bars  []Bar
	Alarm bool // it is drawn in the colour of errors
}

// Bar is a stretch of time, in ms.
type Bar struct{ From, To float64 }

const laneRowHeight = 14

// WithLane makes the drawing of a Timeline taller by rows of bars.
func (d Drawing) WithLane(rows []LaneRow) Drawing {
	if len(rows) == 0 {
		return d
	}
	const gap = 6
	top, define := d.Size.Height+gap, d.define
	d.Size.Height, d.Data = top+len(rows)*laneRowHeight, slices.Clip(d.Data)
	for i, row := range rows {
		level, points := float64(len(rows)-i)-0.5, []float64{}
		for _, bar := range row.Bars {
			points = append(points, bar.From, level, bar.To, level, bar.To, graph.LineBreak)
		}
		d.Data = append(d.Data, points)
	}
	d.define = func(def *definition) {
		define(def)
		def.addLane(rows, top)
	}
	return d
}

// addLane adds to the lists that a Timeline has put into extra.
func (def *definition) addLane(rows []LaneRow, top int) {
	add := func(list string, entry any) (index int) {
		entries, _ := def.extra[list].([]any)
		def.extra[list] = append(entries, entry)
		return len(entries)
	}
	m, x, y := graph.TimelineMargins, xAxis(""), yAxis()
	x.GridIndex = add("grid", opts.Grid{Left: px(m.Left), Right: px(m.Right), Top: px(top), Height: px(len(rows) * laneRowHeight)})
	x.Show, y.AxisLabel.Show = opts.Bool(false), opts.Bool(false)
	y.GridIndex, y.Min, y.Max, y.SplitNumber, y.MinInterval = x.GridIndex, 0, len(rows), len(rows), 1
	xIndex, yIndex := add("xAxis", x), add("yAxis", y)
	for i, row := range rows {
		colour := mutedColour
		if row.Alarm {
			colour = errorColour
		}
		add("series", map[string]any{ // go-echarts has no field for a line's cap
			"name": row.Name, "type": "line", "showSymbol": false, "xAxisIndex": xIndex, "yAxisIndex": yIndex,
			"lineStyle": map[string]any{"color": colour, "width": laneRowHeight - 5, "cap": "butt"},
		})
		def.titles = append(def.titles, quietHeading(row.Name, top+i*laneRowHeight+1))
	}
}
