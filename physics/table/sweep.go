package table

import (
	"fuser2/physics/sweep"
	"fuser2/physics/words"
)

// LabelledSweep returns a sweep's values, with a row for each value of its first key.
// A heat map shows the subject, and a line's columns the labels of their scenarios.
func LabelledSweep(s *sweep.Sweep, values []float64, subject string, labels []string) Table {
	t := Table{Title: words.WithUnit(s.Metric.Label, s.Metric.Unit), oneQuantity: true}
	t.Columns = []Column{{Label: s.X.Param.Label, Unit: s.X.Param.Unit}}
	if s.IsMap() {
		t.Title = withSubject(t.Title, subject)
		for _, y := range s.Y.Values {
			t.Columns = append(t.Columns, Column{Label: words.Say("column.setting", "key", s.Y.Param.Key, "value", y)})
		}
	} else {
		for i, label := range labels {
			t.Columns = append(t.Columns, Column{Label: lettered(i, label)})
		}
	}
	for i, x := range s.X.Values {
		cells := []Cell{{Text: words.Shortest(x)}}
		for line := range s.Rows() {
			cells = append(cells, Number(values[line*len(s.X.Values)+i], 2))
		}
		t.addRow(cells...)
	}
	return t
}
