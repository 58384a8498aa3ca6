package table

import (
	"math"

	"fuser2/physics/reach"
	"fuser2/physics/words"
)

// Verdicts returns what it takes to make a target.
func Verdicts(target reach.Target, verdicts []reach.Verdict) Table {
	title := words.Say("table.gap-at-speed", "gap", target.Gap, "rise", target.Rise, "speed", verdicts[0].Jump.Speed)
	t := Table{Title: title, Columns: []Column{
		phrases(words.Say("column.approach")), phrases(words.Say("column.makes")),
		numbersIn("ms", words.Say("column.stamina")), numbersIn("units", words.Say("column.gap")),
		numbersIn("u/s", words.Say("column.least-speed")), numbersIn("ms", words.Say("column.least-wait")),
	}}
	for _, v := range verdicts {
		t.addRow(Cell{Text: v.Approach}, YesNo(v.Makes),
			Number(v.Stamina, 2), gapWidth(v.Widest), ifPossible(v.LeastPrestrafe, 2), ifPossible(v.LeastWait, 0))
	}
	return t
}

func ifPossible(x float64, decimals int) Cell {
	if math.IsNaN(x) {
		return Cell{Text: words.Say("cell.impossible")}
	}
	return Number(x, decimals)
}
