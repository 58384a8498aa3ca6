package table

import (
	"cmp"
	"slices"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// HopsOf returns each run's hops, with signed differences from the first's.
func HopsOf(runs []run.Run) []Table {
	tables := perHop(words.Say("table.hops"), runs, []measure[run.Hop]{
		{numbersIn("ms", words.Say("column.stamina")), 2, func(h *run.Hop) float64 { return h.Stamina }},
		{numbersIn("u/s", words.Say("column.launch")), 2, func(h *run.Hop) float64 { return h.VZ }},
		{numbersIn("units", words.Say("column.height")), 2, func(h *run.Hop) float64 { return h.Height }},
		{numbersIn("u/s", words.Say("column.prestrafe")), 2, func(h *run.Hop) float64 { return h.Prestrafe }},
		{numbersIn("frames", words.Say("column.air")), 0, func(h *run.Hop) float64 { return float64(h.AirFrames) }},
		{numbersIn("ms", words.Say("column.air")), 0, func(h *run.Hop) float64 { return float64(h.AirMs) }},
		{numbersIn("units", words.Say("column.travel")), 2, func(h *run.Hop) float64 { return h.Distance }},
		{numbersIn("u/s", words.Say("column.landing")), 2, func(h *run.Hop) float64 { return h.LandSpeed }},
	})
	for i := range tables {
		t := &tables[i]
		t.Columns = append(t.Columns, phrases(words.Say("column.notes")))
		for row := range t.Rows {
			t.Rows[row] = append(t.Rows[row], notes(&runs[i], row))
		}
	}
	return tables
}

// perHop returns a table for each run, with a row for each hop.
func perHop(title string, runs []run.Run, measures []measure[run.Hop]) []Table {
	tables := make([]Table, len(runs))
	for i := range runs {
		columns := []Column{counts(words.Say("column.hop")), phrases(words.Say("column.technique"))}
		tables[i] = Table{Title: withSubject(title, Subject(runs, i)), Columns: appendColumns(columns, measures), inData: true}
		for row, counterpart := range counterparts(runs[i].Hops, runs[0].Hops) {
			tables[i].addRow(hopRow(&runs[i].Hops[row], counterpart, measures)...)
		}
	}
	return tables
}

func hopRow(hop, counterpart *run.Hop, measures []measure[run.Hop]) []Cell {
	const others = 3 // the number, the technique and the notes
	cells := append(make([]Cell, 0, len(measures)+others), whole(hop.Number), technique(hop))
	return appendCells(cells, measures, hop, counterpart)
}

// counterparts pairs the n-th jump with the other run's n-th jump, and likewise
// the hops that are no jumps. It gives nil where the other run has no more.
func counterparts(hops, others []run.Hop) []*run.Hop {
	unpaired := map[bool][]*run.Hop{} // by whether they are jumps
	for i := range others {
		jumped := others[i].Jumped()
		unpaired[jumped] = append(unpaired[jumped], &others[i])
	}
	paired := make([]*run.Hop, len(hops))
	for i := range hops {
		if jumped := hops[i].Jumped(); len(unpaired[jumped]) > 0 {
			paired[i], unpaired[jumped] = unpaired[jumped][0], unpaired[jumped][1:]
		}
	}
	return paired
}

func technique(hop *run.Hop) Cell {
	if hop.Number == 0 {
		return Cell{Text: words.Say("cell.run-up")}
	}
	return Cell{Text: link.Technique(hop.Technique[0]).String()}
}

// notes lists what is remarkable about one of a run's hops.
func notes(r *run.Run, index int) Cell {
	var found []string
	add := func(happened bool, note string) {
		if happened {
			found = append(found, note)
		}
	}
	hop := &r.Hops[index]
	failed, fatal := r.Failure()
	add(hop.Block > 0 && hop.Miss == "", words.Say("note.on-block", "block", hop.Block))
	add(hop.Jumpbug, words.Say("note.jumpbug"))
	add(hop.MissedJumpbug, words.Say("note.missed-jumpbug"))
	add(hop.Cropped, words.Say("note.cropped"))
	add(hop.DuckTooLate, words.Say("note.duck-late"))
	add(hop.ReleasedEarly, words.Say("note.released"))
	add(hop.LandDucked, words.Say("note.ducked"))
	add(hop.LandedMidFrame, words.Say("note.mid-frame"))
	add(hop.DoubleDucked, words.Say("note.double-duck"))
	add(hop.AirFrames == 0, words.Say("note.no-lift"))
	add(hop.Airborne, words.Say("note.airborne"))
	add(hop.FellShort, words.Say("note.miss", "miss", cmp.Or(hop.Miss, "floor"), "block", hop.Block, "by", run.ShownShortfall(hop.ShortBy)))
	add(hop.FallDamage > 0, words.Say("note.damage", "health", hop.FallDamage))
	add(fatal && failed == hop, words.Say("note.fatal"))
	return Cell{Text: words.Series(found)}
}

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
