package chart

import (
	"fmt"
	"math"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"
	"github.com/go-echarts/go-echarts/v2/types"

	"fuser2/app/internal/graph"
	"fuser2/internal/words"
	"fuser2/physics/sweep"
)

// viridis keeps its order in grey and for colour-blind readers. Its colours are
// those of Stéfan van der Walt and Nathaniel Smith.
var viridis = []string{"#440154", "#3b528b", "#21918c", "#5ec962", "#fde725"}

func (s *Sweep) heatMap(size graph.Size) Drawing {
	var cells, mark []float64
	low, high := math.Inf(1), math.Inf(-1)
	for i, value := range s.Values {
		if !math.IsNaN(value) {
			cells = append(cells, float64(i%len(s.X.Values)), float64(i/len(s.X.Values)), value)
			low, high = min(low, value), max(high, value)
		}
	}
	if cells == nil {
		low, high = 0, 0
	}
	if len(s.Marks) > 0 && covers(s.X, s.Marks[0].X) && covers(s.Y, s.Marks[0].Y) {
		mark = []float64{float64(s.X.Nearest(s.Marks[0].X)), float64(s.Y.Nearest(s.Marks[0].Y))}
	}
	return Drawing{
		Size: size, Data: [][]float64{cells, mark},
		Shape:  fmt.Sprint(size, s.Metric.Key, s.X.Param.Key, s.X.Values, s.Y.Param.Key, s.Y.Values, low, high),
		define: func(def *definition) { s.defineHeatMap(def, size, low, high) },
	}
}

func (s *Sweep) defineHeatMap(def *definition, size graph.Size, low, high float64) {
	// Cells need category axes, but those would label whatever values the cells have.
	// So they are hidden, and a second pair shows round numbers.
	hidden := opts.Bool(false)
	def.frame(grid(s.Margins(), size),
		opts.XAxis{Type: "category", Data: s.X.Values, Show: hidden}, opts.YAxis{Type: "category", Data: s.Y.Values, Show: hidden})
	x, y := xAxis(words.WithUnit(s.X.Param.Label, s.X.Param.Unit)), yAxis()
	x.Position, x.SplitLine.Show, x.MinInterval = "bottom", hidden, s.X.Param.Step
	y.Position, y.SplitLine.Show, y.MinInterval = "left", hidden, s.Y.Param.Step
	x.Min, x.Max = outerEdges(s.X)
	y.Min, y.Max = outerEdges(s.Y)
	for _, labels := range []*opts.AxisLabel{x.AxisLabel, y.AxisLabel} {
		labels.ShowMinLabel, labels.ShowMaxLabel = hidden, hidden
	}
	def.ExtendXAxis(x)
	def.ExtendYAxis(y)

	yName := heading(words.WithUnit(s.Y.Param.Label, s.Y.Param.Unit), 44)
	yName.TitleStyle.FontWeight, yName.TitleStyle.Color = "normal", mutedColour
	def.titles = append(def.titles, heading(words.WithUnit(s.Metric.Label, s.Metric.Unit), 3), yName)
	def.add(charts.SingleSeries{Name: "cells", Type: types.ChartHeatMap})
	def.add(ring("now", inkColour))

	// go-echarts drops a minimum of 0, and cannot aim the scale at one series.
	def.extra["visualMap"] = struct {
		opts.VisualMap
		Min         float64 `json:"min"`
		Max         float64 `json:"max"`
		SeriesIndex int     `json:"seriesIndex"`
		ItemWidth   int     `json:"itemWidth"`
		Padding     int     `json:"padding"`
	}{
		VisualMap: opts.VisualMap{
			Type: "continuous", Orient: "horizontal", Right: "14", Top: "24", Dimension: "2",
			Text: []string{words.Fixed(high, 2), words.Fixed(low, 2)}, InRange: &opts.VisualMapInRange{Color: viridis},
			TextStyle: &opts.TextStyle{Color: mutedColour, FontSize: 11},
		},
		Min: low, Max: max(high, low+0.01), ItemWidth: 10,
	}
}

// outerEdges are half a cell beyond the first and the last value.
func outerEdges(axis sweep.Axis) (from, to float64) {
	from, to = axis.Values[0], axis.Values[len(axis.Values)-1]
	half := (to - from) / float64(len(axis.Values)-1) / 2
	return from - half, to + half
}
