package table

import (
	"math"
	"strings"

	"fuser2/physics/scenario"
)

// hopColumn is a number that each hop has.
type hopColumn struct {
	label, unit string
	decimals    int
	of          func(*scenario.Hop) float64
}

var hopColumns = []hopColumn{
	{"Stamina", "ms", 2, func(h *scenario.Hop) float64 { return h.Stamina }},
	{"Launch", "u/s", 2, func(h *scenario.Hop) float64 { return h.VZ }},
	{"Height", "units", 2, func(h *scenario.Hop) float64 { return h.Height }},
	{"Prestrafe", "u/s", 2, func(h *scenario.Hop) float64 { return h.Prestrafe }},
	{"Air", "frames", 0, func(h *scenario.Hop) float64 { return float64(h.AirFrames) }},
	{"Air", "ms", 0, func(h *scenario.Hop) float64 { return float64(h.AirMs) }},
	{"Distance", "units", 2, func(h *scenario.Hop) float64 { return h.Distance }},
	{"Landing", "u/s", 2, func(h *scenario.Hop) float64 { return h.LandSpeed }},
}

var budgetColumns = []hopColumn{
	{"Start", "u/s", 2, func(h *scenario.Hop) float64 { return h.StartSpeed }},
	{"Strafing", "u/s", 2, func(h *scenario.Hop) float64 { return h.Budget.Strafing }},
	{"Ground keys", "u/s", 2, func(h *scenario.Hop) float64 { return h.Budget.Running }},
	{"Friction", "u/s", 2, func(h *scenario.Hop) float64 { return h.Budget.Friction }},
	{"Stamina", "u/s", 2, func(h *scenario.Hop) float64 { return h.Budget.Stamina }},
	{"Cap", "u/s", 2, func(h *scenario.Hop) float64 { return h.Budget.Cap }},
	{"End", "u/s", 2, func(h *scenario.Hop) float64 { return h.EndSpeed }},
}

// Hops returns each scenario's hops, with signed differences from the first's.
func Hops(results []scenario.Result) []Table {
	tables := perHop("Hops", results, hopColumns)
	for i := range tables {
		t := &tables[i]
		t.Columns = append(t.Columns, Column{Label: "Notes", Words: true})
		for row := range t.Rows {
			t.Rows[row] = append(t.Rows[row], Cell{Text: notes(&results[i].Hops[row])})
		}
	}
	return tables
}

// Budgets returns where each hop's speed came from and went, like Hops.
func Budgets(results []scenario.Result) []Table {
	return perHop("Where the speed went", results, budgetColumns)
}

func perHop(title string, results []scenario.Result, columns []hopColumn) []Table {
	tables := make([]Table, len(results))
	for i, name := range titles(title, results) {
		t := Table{Title: name, Columns: []Column{{Label: "Hop"}, {Label: "Technique", Words: true}}, inResults: true}
		for _, c := range columns {
			t.Columns = append(t.Columns, Column{Label: c.label, Unit: c.unit})
		}
		for row := range results[i].Hops {
			hop := &results[i].Hops[row]
			cells := append(make([]Cell, 0, len(t.Columns)+1), number(float64(hop.Number), 0), technique(hop))
			for _, c := range columns {
				cell := number(c.of(hop), c.decimals)
				if i > 0 && row < len(results[0].Hops) {
					cell.Difference = difference(c.of(hop), c.of(&results[0].Hops[row]), c.decimals)
				}
				cells = append(cells, cell)
			}
			t.Rows = append(t.Rows, cells)
		}
		tables[i] = t
	}
	return tables
}

// difference is x − from, signed, or empty if there is none. It subtracts the
// numbers as shown, so that a reader's own sum agrees.
func difference(x, from float64, decimals int) string {
	scale := math.Pow10(decimals)
	steps := math.Round(x*scale) - math.Round(from*scale)
	if steps == 0 {
		return ""
	}
	return signed(steps/scale, decimals)
}

func titles(title string, results []scenario.Result) []string {
	if len(results) == 1 {
		return []string{title}
	}
	names := Contrast(scenariosOf(results))
	for i := range names {
		names[i] = title + ", " + Letter(i) + ": " + names[i]
	}
	return names
}

func technique(hop *scenario.Hop) Cell {
	return Cell{Text: scenario.Technique(hop.Technique[0]).String()}
}

func notes(hop *scenario.Hop) string {
	var words []string
	add := func(happened bool, what string) {
		if happened {
			words = append(words, what)
		}
	}
	add(hop.Cropped, "cropped by the cap")
	add(hop.DuckTooLate, "duck too late")
	add(hop.ReleasedEarly, "released early")
	add(hop.LandDucked, "lands ducked")
	add(hop.LandedMidFrame, "lands mid-frame")
	add(hop.DoubleDucked, "double duck")
	if hop.FellShort {
		words = append(words, "short by "+Fixed(hop.ShortBy, 2))
	}
	return strings.Join(words, ", ")
}
