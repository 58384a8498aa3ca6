package report

import (
	"fuser2/internal/bridge"
	"fuser2/internal/run"
	"fuser2/internal/sheet"
	"fuser2/internal/words"
	"fuser2/physics/sweep"
)

// Sweep returns a sweep's values, with a row for each value of its first key.
// Only a heat map needs a subject: a line's columns name their scenarios.
func Sweep(s *sweep.Sweep, values []float64, subject string) sheet.Table {
	x := s.X.Param
	t := sheet.Table{Title: words.WithUnit(s.Metric.Label, s.Metric.Unit), Columns: []sheet.Column{{Label: x.Label, Unit: x.Unit}}, OneQuantity: true}
	if s.IsMap() {
		t.Title += subject
		for _, y := range s.Y.Values {
			t.Columns = append(t.Columns, sheet.Column{Label: s.Y.Param.Key + " " + words.Shortest(y)})
		}
	} else {
		for i, label := range bridge.Labels(s.Scenarios) {
			t.Columns = append(t.Columns, sheet.Column{Label: run.Letter(i) + ": " + label})
		}
	}
	for column, value := range s.X.Values {
		cells := []sheet.Cell{{Text: words.Shortest(value)}}
		for row := range s.Rows() {
			cells = append(cells, number(values[row*len(s.X.Values)+column], 2))
		}
		t.Rows = append(t.Rows, cells)
	}
	return t
}
