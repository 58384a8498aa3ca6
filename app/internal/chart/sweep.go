package chart

import (
	"fmt"

	"github.com/go-echarts/go-echarts/v2/opts"

	"fuser2/app/internal/graph"
	"fuser2/app/internal/job"
	"fuser2/physics/run"
	"fuser2/physics/sweep"
	"fuser2/physics/words"
)

// Sweep is a sweep's values, with the current runs marked.
type Sweep struct {
	sweep.Sweep
	job.Swept
	Marks []Mark // one for each line, or one on a heat map
}

// Mark is where a current run lies. Y is its result, or on a heat map its second key.
type Mark struct{ X, Y float64 }

func (s *Sweep) Margins() graph.Margins {
	if s.IsMap() {
		return graph.Margins{Left: 52, Right: 14, Top: 70, Bottom: 40}
	}
	return graph.Margins{Left: 52, Right: 18, Top: 38, Bottom: 40}
}

// CellAt returns the column, and for a heat map the row, under a point of the chart, if that is in the plotting area.
func (s *Sweep) CellAt(x, y float64, size graph.Size) (column, row int, inside bool) {
	across, up := s.Margins().Shares(x, y, size)
	if across < 0 || across > 1 || up < 0 || up > 1 {
		return 0, 0, false
	}
	columns, rows := len(s.X.Values), s.Rows()
	if s.IsMap() {
		return min(int(across*float64(columns)), columns-1), min(int(up*float64(rows)), rows-1), true
	}
	first, last := s.X.Values[0], s.X.Values[columns-1]
	return s.X.Nearest(first + across*(last-first)), 0, true
}

// Centre is the reverse of CellAt, in shares of the plotting area.
func (s *Sweep) Centre(column, row int) (across, up float64) {
	columns := len(s.X.Values)
	if s.IsMap() {
		return (float64(column) + 0.5) / float64(columns), (float64(row) + 0.5) / float64(s.Rows())
	}
	return (s.X.Values[column] - s.X.Values[0]) / (s.X.Values[columns-1] - s.X.Values[0]), 0
}

// title has room for a second line, which a phone may need.
func (s *Sweep) title(size graph.Size) opts.Title {
	const inset = 8
	title := heading(words.WithUnit(s.Metric.Label, s.Metric.Unit), 3)
	title.TitleStyle.Width, title.TitleStyle.Overflow = size.Width-2*inset, "break"
	title.TitleStyle.LineHeight = 14
	return title
}

// Draw returns a line for each scenario, or a heat map.
func (s *Sweep) Draw(size graph.Size) Drawing {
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
		if row < len(s.Marks) {
			mark = []float64{s.Marks[row].X, s.Marks[row].Y}
		}
		d.Data = append(d.Data, points, mark)
	}
	d.define = func(def *definition) {
		y := yAxis()
		y.Scale = opts.Bool(true)
		def.frame(grid(s.Margins(), size), xAxis(words.WithUnit(s.X.Param.Label, s.X.Param.Unit)), y)
		def.titles = append(def.titles, s.title(size))
		for row := range s.Rows() {
			def.add(scenarioLine(run.Letter(row), row))
			def.add(ring(run.Letter(row)+" now", seriesColours[row]))
		}
	}
	return d
}
