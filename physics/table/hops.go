package table

import (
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
