package table

import (
	"math"
	"strconv"

	"fuser2/physics/reach"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/sweep"
	"fuser2/physics/words"
)

// These are released names that the project itself has no more use for. Most lead to what has taken their place.

// Hops is HopsOf for the results of scenarios.
func Hops(results []scenario.Result) []Table {
	return HopsOf(scenario.RunsOf(scenario.Studies(results)))
}

// Budgets is BudgetsOf for the results of scenarios.
func Budgets(results []scenario.Result) []Table {
	return BudgetsOf(scenario.RunsOf(scenario.Studies(results)))
}

// Solution is Outcome with no pattern of the reader's own. The results are the runs of the answer's Best, Normal and Standup.
func Solution(answer solve.Answer, goal solve.Goal, results []scenario.Result) []Table {
	return Outcome(solve.NewOutcome(answer, goal, results, nil), "")
}

// Sweep is LabelledSweep with no subject, and the scenarios' own labels.
func Sweep(s *sweep.Sweep, values []float64) Table {
	return LabelledSweep(s, values, "", scenario.Labels(s.Scenarios))
}

// Letter names the scenario at an index: A to D.
func Letter(index int) string { return run.Letter(index) }

// Contrast names each scenario by how it differs from the first, and the first by its own values of those keys.
func Contrast(scenarios []scenario.Scenario) []string { return scenario.Labels(scenarios) }

// Count writes "1 hop" or "2 hops", in English.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Fixed writes x to some decimals, with no minus before a zero. NaN is empty.
func Fixed(x float64, decimals int) string { return words.Fixed(x, decimals) }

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
