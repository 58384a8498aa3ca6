package table

import (
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/sweep"
	"fuser2/physics/words"
)

// Sweep returns a sweep's values, with a row for each value of its first key.
func Sweep(s *sweep.Sweep, values []float64) Table { return SweepOf(s, values, "") }

// SweepOf is Sweep with a Subject. Only a heat map needs one: a line's columns name their scenarios.
func SweepOf(s *sweep.Sweep, values []float64, subject string) Table {
	x := s.X.Param
	t := Table{Title: words.WithUnit(s.Metric.Label, s.Metric.Unit), Columns: []Column{{Label: x.Label, Unit: x.Unit}}, oneQuantity: true}
	if s.IsMap() {
		t.Title += subject
		for _, y := range s.Y.Values {
			t.Columns = append(t.Columns, Column{Label: s.Y.Param.Key + " " + words.Shortest(y)})
		}
	} else {
		for i, label := range scenario.Labels(s.Scenarios) {
			t.Columns = append(t.Columns, Column{Label: run.Letter(i) + ": " + label})
		}
	}
	for column, value := range s.X.Values {
		cells := []Cell{{Text: words.Shortest(value)}}
		for row := range s.Rows() {
			cells = append(cells, Number(values[row*len(s.X.Values)+column], 2))
		}
		t.Rows = append(t.Rows, cells)
	}
	return t
}
