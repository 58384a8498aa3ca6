package chart

import (
	"fmt"
	"math"
	"strconv"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"
	"github.com/go-echarts/go-echarts/v2/types"

	"fuser2/physics/scenario"
	"fuser2/physics/sweep"
	"fuser2/physics/table"
)

// Sweep is a sweep's values, with the current runs marked.
type Sweep struct {
	sweep.Sweep
	Values  []float64
	Current []scenario.Result // one for each of the sweep's scenarios
}

// viridis keeps its order in grey and for colour-blind readers. Its colours are
// those of Stéfan van der Walt and Nathaniel Smith.
var viridis = []string{"#440154", "#3b528b", "#21918c", "#5ec962", "#fde725"}

func (s *Sweep) margins() Margins {
	if s.IsMap() {
		return Margins{Left: 52, Right: 14, Top: 62, Bottom: 40}
	}
	return Margins{Left: 52, Right: 18, Top: 28, Bottom: 40}
}

// CellAt returns the column, and for a heat map the row, under a point of the chart.
func (s *Sweep) CellAt(x, y float64, size Size) (column, row int) {
	across, up := s.margins().Shares(x, y, size)
	columns, rows := len(s.X.Values), s.Rows()
	if s.IsMap() {
		return min(int(across*float64(columns)), columns-1), min(int(up*float64(rows)), rows-1)
	}
	first, last := s.X.Values[0], s.X.Values[columns-1]
	return s.X.Nearest(first + across*(last-first)), 0
}

// Extremes returns the cells of the least and the greatest value, or −1 if there are no values.
func (s *Sweep) Extremes() (least, greatest int) {
	least, greatest = -1, -1
	for i, value := range s.Values {
		if math.IsNaN(value) {
			continue
		}
		if least < 0 || value < s.Values[least] {
			least = i
		}
		if greatest < 0 || value > s.Values[greatest] {
			greatest = i
		}
	}
	return least, greatest
}

// Draw returns a line for each scenario, or a heat map.
func (s *Sweep) Draw(size Size) Drawing {
	if s.IsMap() {
		return s.heatMap(size)
	}
	columns := len(s.X.Values)
	d := Drawing{
		Size: size, Window: []float64{s.X.Values[0], s.X.Values[columns-1]},
		Shape: fmt.Sprint(size, s.Metric.Key, s.X.Param.Key, s.Rows()),
	}
	for row := range s.Rows() {
		var points, mark []float64
		for column, x := range s.X.Values {
			points = append(points, x, s.Values[row*columns+column])
		}
		if row < len(s.Current) {
			mark = []float64{s.X.Param.Number(&s.Current[row].Scenario), s.Metric.Of(&s.Current[row])}
		}
		d.Data = append(d.Data, points, mark)
	}
	d.define = func(def *definition) {
		y := yAxis()
		y.Scale = opts.Bool(true)
		def.frame(s.margins().grid(size), xAxis(withUnit(s.X.Param.Label, s.X.Param.Unit)), y)
		def.titles = append(def.titles, heading(withUnit(s.Metric.Label, s.Metric.Unit), 3))
		for row := range s.Rows() {
			def.add(scenarioLine(table.Letter(row), row))
			def.add(ring(table.Letter(row)+" now", seriesColours[row]))
		}
	}
	return d
}

func (s *Sweep) heatMap(size Size) Drawing {
	var cells, mark []float64
	for i, value := range s.Values {
		if !math.IsNaN(value) {
			cells = append(cells, float64(i%len(s.X.Values)), float64(i/len(s.X.Values)), value)
		}
	}
	if len(s.Current) > 0 {
		now := &s.Current[0].Scenario
		if x, y := s.X.Param.Number(now), s.Y.Param.Number(now); covers(s.X, x) && covers(s.Y, y) {
			mark = []float64{float64(s.X.Nearest(x)), float64(s.Y.Nearest(y))}
		}
	}
	var low, high float64
	if least, greatest := s.Extremes(); least >= 0 {
		low, high = s.Values[least], s.Values[greatest]
	}
	return Drawing{
		Size: size, Data: [][]float64{cells, mark},
		Shape:  fmt.Sprint(size, s.Metric.Key, s.X.Param.Key, s.X.Values, s.Y.Param.Key, s.Y.Values, low, high),
		define: func(def *definition) { s.defineHeatMap(def, size, low, high) },
	}
}

func (s *Sweep) defineHeatMap(def *definition, size Size, low, high float64) {
	x, y := xAxis(withUnit(s.X.Param.Label, s.X.Param.Unit)), yAxis()
	x.Type, x.Data, x.SplitLine = "category", categories(s.X), nil
	y.Type, y.Data, y.SplitLine = "category", categories(s.Y), nil
	def.frame(s.margins().grid(size), x, y)
	yName := heading(withUnit(s.Y.Param.Label, s.Y.Param.Unit), 44)
	yName.TitleStyle.FontWeight, yName.TitleStyle.Color = "normal", mutedColour
	def.titles = append(def.titles, heading(withUnit(s.Metric.Label, s.Metric.Unit), 3), yName)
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
			Text: []string{table.Fixed(high, 2), table.Fixed(low, 2)}, InRange: &opts.VisualMapInRange{Color: viridis},
			TextStyle: &opts.TextStyle{Color: mutedColour, FontSize: 11},
		},
		Min: low, Max: max(high, low+0.01), ItemWidth: 10,
	}
}

func covers(axis sweep.Axis, x float64) bool {
	return axis.Values[0] <= x && x <= axis.Values[len(axis.Values)-1]
}

func categories(axis sweep.Axis) []string {
	labels := make([]string, len(axis.Values))
	for i, value := range axis.Values {
		labels[i] = strconv.FormatFloat(value, 'f', -1, 64)
	}
	return labels
}
