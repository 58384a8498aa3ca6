package table

import (
	"slices"
	"strconv"
	"strings"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// hopColumn is a number that each hop has.
type hopColumn struct {
	label, unit string
	decimals    int
	of          func(*run.Hop) float64
}

var hopColumns = []hopColumn{
	{"Stamina", "ms", 2, func(h *run.Hop) float64 { return h.Stamina }},
	{"Launch", "u/s", 2, func(h *run.Hop) float64 { return h.VZ }},
	{"Height", "units", 2, func(h *run.Hop) float64 { return h.Height }},
	{"Prestrafe", "u/s", 2, func(h *run.Hop) float64 { return h.Prestrafe }},
	{"Air", "frames", 0, func(h *run.Hop) float64 { return float64(h.AirFrames) }},
	{"Air", "ms", 0, func(h *run.Hop) float64 { return float64(h.AirMs) }},
	{"Body travel", "units", 2, func(h *run.Hop) float64 { return h.Distance }},
	{"Landing", "u/s", 2, func(h *run.Hop) float64 { return h.LandSpeed }},
}

var budgetColumns = []hopColumn{
	{"Start", "u/s", 2, func(h *run.Hop) float64 { return h.StartSpeed }},
	{"Strafing", "u/s", 2, func(h *run.Hop) float64 { return h.Budget.Strafing }},
	{"Ground keys", "u/s", 2, func(h *run.Hop) float64 { return h.Budget.Running }},
	{"Friction", "u/s", 2, func(h *run.Hop) float64 { return h.Budget.Friction }},
	{"Stamina", "u/s", 2, func(h *run.Hop) float64 { return h.Budget.Stamina }},
	{"Cap", "u/s", 2, func(h *run.Hop) float64 { return h.Budget.Cap }},
	{"End", "u/s", 2, func(h *run.Hop) float64 { return h.EndSpeed }},
}

// worldColumns come before the budget's last, for runs among boxes.
var worldColumns = []hopColumn{
	{"Edge friction", "u/s", 2, func(h *run.Hop) float64 { return h.Budget.EdgeFriction }},
	{"Collisions", "u/s", 2, func(h *run.Hop) float64 { return h.Budget.Collision }},
}

// Hops returns each scenario's hops, with signed differences from the first's.
func Hops(results []scenario.Result) []Table {
	return HopsOf(scenario.RunsOf(scenario.Studies(results)))
}

// HopsOf is Hops for runs from anywhere.
func HopsOf(runs []run.Run) []Table {
	tables := perHop("Hops", runs, hopColumns)
	for i := range tables {
		t := &tables[i]
		t.Columns = append(t.Columns, Column{Label: "Notes", Words: true})
		for row := range t.Rows {
			t.Rows[row] = append(t.Rows[row], Cell{Text: notes(&runs[i], row)})
		}
	}
	return tables
}

// Budgets returns where each hop's speed came from and went, like Hops.
func Budgets(results []scenario.Result) []Table {
	return BudgetsOf(scenario.RunsOf(scenario.Studies(results)))
}

// BudgetsOf is Budgets for runs from anywhere.
func BudgetsOf(runs []run.Run) []Table {
	columns := budgetColumns
	if slices.ContainsFunc(runs, func(r run.Run) bool { return r.World != nil }) {
		columns = slices.Insert(slices.Clone(columns), len(columns)-1, worldColumns...)
	}
	tables := perHop("Where the speed went", runs, columns)
	for i := range runs {
		if runUp := runs[i].RunUp; runUp != nil {
			tables[i].Rows, tables[i].inData = slices.Insert(tables[i].Rows, 0, hopRow(runUp, nil, columns)), false
		}
	}
	return tables
}

func perHop(title string, runs []run.Run, columns []hopColumn) []Table {
	tables := make([]Table, len(runs))
	for i := range runs {
		t := Table{Title: title + Subject(runs, i), Columns: []Column{{Label: "Hop"}, {Label: "Technique", Words: true}}, inData: true}
		for _, c := range columns {
			t.Columns = append(t.Columns, Column{Label: c.label, Unit: c.unit})
		}
		for row, like := range counterparts(runs[i].Hops, runs[0].Hops) {
			t.Rows = append(t.Rows, hopRow(&runs[i].Hops[row], like, columns))
		}
		tables[i] = t
	}
	return tables
}

// hopRow gives differences from a like hop, unless that is nil.
func hopRow(hop, like *run.Hop, columns []hopColumn) []Cell {
	cells := append(make([]Cell, 0, len(columns)+3), Number(float64(hop.Number), 0), technique(hop))
	for _, c := range columns {
		cell := Number(c.of(hop), c.decimals)
		if like != nil {
			cell.Difference = words.Difference(c.of(hop), c.of(like), c.decimals)
		}
		cells = append(cells, cell)
	}
	return cells
}

// counterparts pairs like with like: the n-th jump with the other run's n-th
// jump, and so for double ducks. It gives nil where the other run has no more.
func counterparts(hops, others []run.Hop) []*run.Hop {
	left := map[bool][]*run.Hop{}
	for i := range others {
		left[others[i].Jumped()] = append(left[others[i].Jumped()], &others[i])
	}
	like := make([]*run.Hop, len(hops))
	for i := range hops {
		if kind := hops[i].Jumped(); len(left[kind]) > 0 {
			like[i], left[kind] = left[kind][0], left[kind][1:]
		}
	}
	return like
}

func technique(hop *run.Hop) Cell {
	if hop.Number == 0 {
		return Cell{Text: "run-up"}
	}
	return Cell{Text: link.Technique(hop.Technique[0]).String()}
}

func notes(r *run.Run, index int) string {
	hop := &r.Hops[index]
	var found []string
	add := func(happened bool, what string) {
		if happened {
			found = append(found, what)
		}
	}
	failed, fatal := r.Failure()
	add(hop.Block > 0 && hop.Miss == "", "on block "+strconv.Itoa(hop.Block))
	add(hop.Cropped, "cropped by the cap")
	add(hop.DuckTooLate, "duck too late")
	add(hop.ReleasedEarly, "released early")
	add(hop.LandDucked, "lands ducked")
	add(hop.LandedMidFrame, "lands mid-frame")
	add(hop.DoubleDucked, "double duck")
	add(hop.AirFrames == 0, "no lift")
	add(hop.Airborne, "has not landed")
	add(hop.FellShort, missNote(hop))
	add(hop.FallDamage > 0, "costs "+words.Fixed(hop.FallDamage, 1)+" health")
	add(fatal && failed == hop, "fatal")
	return strings.Join(found, ", ")
}

func missNote(hop *run.Hop) string {
	block, by := "block "+strconv.Itoa(hop.Block), " by "+words.Fixed(hop.ShortBy, 2)
	switch hop.Miss {
	case "":
		return "short" + by
	case run.Long:
		return "past " + block + by
	case run.Low:
		return "under " + block + by
	case run.Wall:
		return "hits the side of " + block
	case run.Aside:
		return "drifts off " + block
	case run.RanOff:
		return "runs off " + block
	default:
		return "short of " + block + by
	}
}
