package chart

import (
	"fmt"
	"math"

	"github.com/go-echarts/go-echarts/v2/opts"

	"fuser2/app/internal/graph"
	"fuser2/physics/sweep"
	"fuser2/physics/words"
)

// viridis keeps its order in grey and for colour-blind readers. Its colours are
// those of Stéfan van der Walt and Nathaniel Smith.
var viridis = [][3]float64{{68, 1, 84}, {59, 82, 139}, {33, 145, 140}, {94, 201, 98}, {253, 231, 37}}

// shades is the number of colours. The cells of each are one series, which ECharts
// draws as one path: its own heat map makes a shape of each cell, which would pause the page.
const shades = 33

func (s *Sweep) heatMap(size graph.Size) Drawing {
	low, high := math.Inf(1), math.Inf(-1)
	for _, value := range s.Values {
		if !math.IsNaN(value) {
			low, high = min(low, value), max(high, value)
		}
	}
	if low > high {
		low, high = 0, 0
	}
	data, columns := make([][]float64, shades+1), len(s.X.Values)
	for i, value := range s.Values {
		if !math.IsNaN(value) {
			shade := int(math.Round((value - low) / max(high-low, 0.01) * (shades - 1)))
			data[shade] = append(data[shade], middle(s.X, i%columns), middle(s.Y, i/columns))
		}
	}
	if len(s.Marks) > 0 && covers(s.X, s.Marks[0].X) && covers(s.Y, s.Marks[0].Y) {
		data[shades] = []float64{middle(s.X, s.X.Nearest(s.Marks[0].X)), middle(s.Y, s.Y.Nearest(s.Marks[0].Y))}
	}
	return Drawing{
		Size: size, Data: data,
		Shape: fmt.Sprint(size, s.Metric.Key, s.X.Param.Key, s.X.Values, s.Y.Param.Key, s.Y.Values, low, high),
		define: func(def *definition) {
			s.defineHeatMap(def, size)
			defineScale(def, size, low, high)
		},
	}
}

func (s *Sweep) defineHeatMap(def *definition, size graph.Size) {
	hidden, m := opts.Bool(false), s.Margins()
	x, y := xAxis(words.WithUnit(s.X.Param.Label, s.X.Param.Unit)), yAxis()
	x.SplitLine.Show, x.MinInterval, y.SplitLine.Show, y.MinInterval = hidden, s.X.Param.Step, hidden, s.Y.Param.Step
	x.Min, x.Max = outerEdges(s.X)
	y.Min, y.Max = outerEdges(s.Y)
	for _, labels := range []*opts.AxisLabel{x.AxisLabel, y.AxisLabel} {
		labels.ShowMinLabel, labels.ShowMaxLabel = hidden, hidden
	}
	def.frame(grid(m, size), x, y)

	yName := quietHeading(words.WithUnit(s.Y.Param.Label, s.Y.Param.Unit), 52)
	def.titles = append(def.titles, s.title(size), yName)

	const overlap = 1 // pixel, so that no seam shows
	width, height := float64(size.Width-m.Left-m.Right), float64(size.Height-m.Top-m.Bottom)
	cell := []float64{width/float64(len(s.X.Values)) + overlap, height/float64(s.Rows()) + overlap}
	for shade := range shades {
		cells := markers("cells", "rect", shadeColour(shade), 0)
		cells.SymbolSize, cells.Large, cells.LargeThreshold = cell, opts.Bool(true), 1
		def.add(cells)
	}
	def.add(ring("now", inkColour))
}

// defineScale adds a bar of the shades between the least and the greatest value. It is the background of an empty grid.
func defineScale(def *definition, size graph.Size, low, high float64) {
	const width, top, gap, digitWidth = 120, 34, 6, 8
	var stops []any
	for shade := 0; shade < shades; shade += shades / (len(viridis) - 1) {
		stops = append(stops, map[string]any{"offset": float64(shade) / (shades - 1), "color": shadeColour(shade)})
	}
	least, greatest := quietHeading(words.Fixed(low, 2), top), quietHeading(words.Fixed(high, 2), top)
	end := size.Width - 14 - digitWidth*len(greatest.Title) - gap
	least.Left, least.Right, greatest.Left = "", px(size.Width-end+width+gap), px(end+gap)
	def.titles = append(def.titles, least, greatest)
	def.extra["grid"] = []any{def.GridList[0], map[string]any{
		"show": true, "borderWidth": 0, "left": end - width, "top": top, "width": width, "height": 10,
		"backgroundColor": map[string]any{"type": "linear", "x": 0, "y": 0, "x2": 1, "y2": 0, "colorStops": stops},
	}}
}

func shadeColour(shade int) string {
	place := float64(shade) / (shades - 1) * float64(len(viridis)-1)
	before := min(int(place), len(viridis)-2)
	colour := "#"
	for i, from := range viridis[before] {
		colour += fmt.Sprintf("%02x", int(math.Round(from+(viridis[before+1][i]-from)*(place-float64(before)))))
	}
	return colour
}

// middle is where a cell is drawn. All are of one size, even if the values have been rounded.
func middle(axis sweep.Axis, index int) float64 {
	from, to := outerEdges(axis)
	return from + (to-from)*(float64(index)+0.5)/float64(len(axis.Values))
}

// outerEdges are half a cell beyond the first and the last value.
func outerEdges(axis sweep.Axis) (from, to float64) {
	from, to = axis.Values[0], axis.Values[len(axis.Values)-1]
	half := (to - from) / float64(len(axis.Values)-1) / 2
	return from - half, to + half
}

func covers(axis sweep.Axis, x float64) bool {
	return axis.Values[0] <= x && x <= axis.Values[len(axis.Values)-1]
}
