package table

import (
	"fuser2/internal/bridge"
	"fuser2/internal/report"
	"fuser2/internal/run"
	"fuser2/internal/search"
	"fuser2/internal/words"
	"fuser2/physics/reach"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/sweep"
)

// Hops returns each scenario's hops, with signed differences from the first's.
func Hops(results []scenario.Result) []Table {
	runs, _ := bridge.Runs(results)
	return mapped(report.Hops(runs), fromSheet)
}

// Budgets returns where each hop's speed came from and went, like Hops.
func Budgets(results []scenario.Result) []Table {
	runs, _ := bridge.Runs(results)
	return mapped(report.Budgets(runs), fromSheet)
}

// Reach returns what each hop could land on.
func Reach(hops []reach.Hop) Table { return fromSheet(report.Reach(hops, "")) }

// Verdicts returns what it takes to make a target.
func Verdicts(target reach.Target, verdicts []reach.Verdict) Table {
	return fromSheet(report.Verdicts(target, verdicts, ""))
}

// Solution returns the best patterns side by side, and how fragile the winner
// is. The results are the runs of the answer's Best, Normal and Standup.
func Solution(answer solve.Answer, goal solve.Goal, results []scenario.Result) []Table {
	return mapped(report.Solution(search.NewOutcome(answer, goal, results, nil), ""), fromSheet)
}

// Sweep returns a sweep's values, with a row for each value of its first key.
func Sweep(s *sweep.Sweep, values []float64) Table { return fromSheet(report.Sweep(s, values, "")) }

// Letter names the scenario at an index: A to D.
func Letter(index int) string { return run.Letter(index) }

// Contrast names each scenario by how it differs from the first, and the first
// by its own values of those keys.
func Contrast(scenarios []scenario.Scenario) []string { return bridge.Labels(scenarios) }

// Count writes "1 hop" or "2 hops".
func Count(n int, noun string) string { return words.Count(n, noun) }

// Fixed writes x to some decimals, with no minus before a zero. NaN is empty.
func Fixed(x float64, decimals int) string { return words.Fixed(x, decimals) }
