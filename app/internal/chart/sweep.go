package chart

import (
	"fmt"
	"math"

	"github.com/go-echarts/go-echarts/v2/opts"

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

func covers(axis sweep.Axis, x float64) bool {
	return axis.Values[0] <= x && x <= axis.Values[len(axis.Values)-1]
}
