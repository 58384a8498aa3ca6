package story

import (
	"cmp"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// A figure is one number of the run at an index.
type figure struct {
	index     int
	value     float64
	technique string // names a hop that is no jump, where it is set against jumps
}

// each lists one measure of every study.
func each(studies []scenario.Study, unit string, measure func(*scenario.Study) float64) string {
	var figures []figure
	for i := range studies {
		figures = append(figures, figure{index: i, value: measure(&studies[i])})
	}
	return listFigures(figures, words.Unit(unit), len(studies))
}

// listFigures writes "34.33 units in A and 33.15 in B", or one figure if all runs have the same. The unit is in the language already.
func listFigures(figures []figure, unit string, runCount int) string {
	var items []string
	same, first := len(figures) == runCount, figures[0]
	itemUnit := unit
	for _, f := range figures {
		same = same && hundredths(f.value) == hundredths(first.value) && f.technique == ""
		items = append(items, f.text(itemUnit, run.Letter(f.index)))
		itemUnit = "none"
	}
	switch {
	case runCount == 1:
		return first.text(unit, "none")
	case same:
		return first.text(unit, "each")
	default:
		return words.List(items)
	}
}

func (f figure) text(unit, letter string) string {
	return words.Say("answer.figure", "value", f.value, "unit", unit, "letter", letter, "technique", cmp.Or(f.technique, "none"))
}

// nameHops writes "hop 2" or "hops 1 and 3 to 6".
func nameHops(numbers []int) string {
	return words.Say("answer.hops", "count", len(numbers), "numbers", words.Ranges(numbers))
}
