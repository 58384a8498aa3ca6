package table

import (
	"slices"

	"fuser2/physics/run"
	"fuser2/physics/words"
)

// BudgetsOf returns where each hop's speed came from and went, with signed differences from the first run's.
func BudgetsOf(runs []run.Run) []Table {
	measures := budgetMeasures(slices.ContainsFunc(runs, func(r run.Run) bool { return r.World != nil }))
	tables := perHop(words.Say("table.budget"), runs, measures)
	for i := range runs {
		if runUp := runs[i].RunUp; runUp != nil {
			tables[i].Rows = slices.Insert(tables[i].Rows, 0, hopRow(runUp, nil, measures))
			tables[i].inData = false // the data has no run-up
		}
	}
	return tables
}

func budgetMeasures(amongBoxes bool) (measures []measure[run.Hop]) {
	add := func(label string, of func(*run.Hop) float64) {
		measures = append(measures, measure[run.Hop]{numbersIn("u/s", label), 2, of})
	}
	add(words.Say("column.start"), func(h *run.Hop) float64 { return h.StartSpeed })
	add(words.Say("column.strafing"), func(h *run.Hop) float64 { return h.Budget.Strafing })
	add(words.Say("column.keys"), func(h *run.Hop) float64 { return h.Budget.Running })
	add(words.Say("column.friction"), func(h *run.Hop) float64 { return h.Budget.Friction })
	add(words.Say("column.stamina"), func(h *run.Hop) float64 { return h.Budget.Stamina })
	add(words.Say("column.cap"), func(h *run.Hop) float64 { return h.Budget.Cap })
	if amongBoxes {
		add(words.Say("column.edge"), func(h *run.Hop) float64 { return h.Budget.EdgeFriction })
		add(words.Say("column.collisions"), func(h *run.Hop) float64 { return h.Budget.Collision })
	}
	add(words.Say("column.end"), func(h *run.Hop) float64 { return h.EndSpeed })
	return measures
}
