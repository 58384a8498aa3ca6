package table

import "fuser2/physics/sweep"

// Sweep returns a sweep's values, with a row for each value of its first key.
func Sweep(s *sweep.Sweep, values []float64) Table {
	x := s.X.Param
	t := Table{Title: s.Metric.Label + " (" + s.Metric.Unit + ")", Columns: []Column{{Label: x.Label, Unit: x.Unit}}}
	if s.IsMap() {
		for _, y := range s.Y.Values {
			t.Columns = append(t.Columns, Column{Label: s.Y.Param.Key + " " + shortest(y)})
		}
	} else {
		for i, name := range Contrast(s.Scenarios) {
			t.Columns = append(t.Columns, Column{Label: Letter(i) + ": " + name})
		}
	}
	for column, value := range s.X.Values {
		cells := []Cell{{Text: shortest(value)}}
		for row := range s.Rows() {
			cells = append(cells, number(values[row*len(s.X.Values)+column], 2))
		}
		t.Rows = append(t.Rows, cells)
	}
	return t
}
