// Package sweep measures one result over a range of one key, or of two.
package sweep

import (
	"math"
	"slices"

	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

const (
	linePoints = 101
	mapPoints  = 50
)

// Sweep is a grid of runs, with a column for each value of X. A line has a row
// for each scenario; a heat map has one scenario and a row for each value of Y.
type Sweep struct {
	Metric    scenario.Metric
	X, Y      Axis
	Scenarios []scenario.Scenario
}

// FromLink returns the sweep that a link's options describe.
func FromLink(l scenario.Link) (Sweep, error) {
	metrics := scenario.Metrics()
	metric := slices.IndexFunc(metrics, func(m scenario.Metric) bool { return m.Key == l.Option("sweep") })
	s := Sweep{Metric: metrics[metric], Scenarios: l.Scenarios()}

	var err error
	if l.Option("sweep.y") == "none" {
		s.X, err = newAxis(l, "sweep.x", s.Scenarios, linePoints)
		return s, err
	}
	if l.Option("sweep.x") == l.Option("sweep.y") {
		return s, words.Error("sweep.same-axes", "key", l.Option("sweep.x"))
	}
	s.Scenarios = s.Scenarios[l.Edited():][:1]
	s.X, err = newAxis(l, "sweep.x", s.Scenarios, mapPoints)
	if err != nil {
		return s, err
	}
	s.Y, err = newAxis(l, "sweep.y", s.Scenarios, mapPoints)
	return s, err
}

// IsMap reports whether the sweep varies two keys.
func (s *Sweep) IsMap() bool {
	return s.Y.Values != nil
}

// Rows is the height of the grid.
func (s *Sweep) Rows() int {
	if s.IsMap() {
		return len(s.Y.Values)
	}
	return len(s.Scenarios)
}

// At returns the scenario of one cell.
func (s *Sweep) At(column, row int) scenario.Scenario {
	cell := s.Scenarios[min(row, len(s.Scenarios)-1)]
	s.X.Param.SetNumber(&cell, s.X.Values[column])
	if s.IsMap() {
		s.Y.Param.SetNumber(&cell, s.Y.Values[row])
	}
	return cell
}

// Equal reports whether two sweeps give the same values.
func (s *Sweep) Equal(other *Sweep) bool {
	same := s.Metric.Key == other.Metric.Key && s.X.equal(other.X) && s.Y.equal(other.Y) && s.Rows() == other.Rows()
	for row := 0; same && row < s.Rows(); row++ {
		same = s.At(0, row) == other.At(0, row)
	}
	return same
}

// Run returns the values, row by row. A cell is NaN if its run is too long, has
// a hop that falls short, or releases duck before pressing it.
//
// If progress is not nil it is called after each run, with the share done and
// the picture so far, which starts coarse. It returns false to cancel, and Run
// then returns nil.
func (s *Sweep) Run(progress func(done float64, values []float64) bool) []float64 {
	const coarse = 4
	columns, rows := len(s.X.Values), s.Rows()
	values := slices.Repeat([]float64{math.NaN()}, columns*rows)
	measured := make([]bool, len(values))
	done := 0
	for _, stride := range []int{coarse, 1} {
		rowStride := 1
		if s.IsMap() {
			rowStride = stride
		}
		for cell := range values {
			row, column := cell/columns, cell%columns
			if row%rowStride != 0 || column%stride != 0 || measured[cell] {
				continue
			}
			value := s.measure(column, row)
			for r := row; r < min(row+rowStride, rows); r++ {
				for c := column; c < min(column+stride, columns); c++ {
					values[r*columns+c] = value
				}
			}
			measured[cell] = true
			done++
			if progress != nil && !progress(float64(done)/float64(len(values)), values) {
				return nil
			}
		}
	}
	return values
}

func (s *Sweep) measure(column, row int) float64 {
	cell := s.At(column, row)
	if cell.Release != 0 && cell.Release <= cell.Duck {
		return math.NaN()
	}
	result, err := cell.Measure()
	if err != nil || result.Hops[len(result.Hops)-1].FellShort {
		return math.NaN()
	}
	return s.Metric.Of(&result)
}
