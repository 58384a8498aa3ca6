// Package bridge turns the released types of package scenario into
// the internal ones, and back. Runs share their frames with their source.
package bridge

import (
	"fuser2/internal/chain"
	"fuser2/internal/link"
	"fuser2/internal/run"
	"fuser2/internal/strategy"
	"fuser2/internal/words"
	"fuser2/physics/scenario"
)

// Scenarios returns those of a link.
func Scenarios(l link.Link) []scenario.Scenario {
	return scenario.Link(l).Scenarios()
}

// Values spells out each scenario's keys.
func Values(scenarios ...scenario.Scenario) []link.Values {
	values := make([]link.Values, len(scenarios))
	for i, s := range scenarios {
		values[i] = link.Link(scenario.Link{}.WithScenarios(s)).Values(0)
	}
	return values
}

// Labels names scenarios by how they differ.
func Labels(scenarios []scenario.Scenario) []string {
	return words.Contrast(Values(scenarios...))
}

// Run returns a result as a run that stands alone.
func Run(result *scenario.Result, label string) run.Run {
	r := run.Run{
		Label: label, Settings: result.Scenario.Settings, World: result.World, Start: result.Scenario.Start(),
		Frames: run.Recast[run.Frame](result.Frames), Summary: run.Summary(result.Summary), Hops: make([]run.Hop, len(result.Hops)),
	}
	for i := range r.Hops {
		r.Hops[i] = run.Hop(result.Hops[i])
	}
	r.SumRunUp()
	return r
}

// Runs returns results as runs labelled by how they differ, and the keys of each.
func Runs(results []scenario.Result) (runs []run.Run, keys []link.Values) {
	for i := range results {
		keys = append(keys, Values(results[i].Scenario)...)
	}
	for i, label := range words.Contrast(keys) {
		runs = append(runs, Run(&results[i], label))
	}
	return runs, keys
}

// Chain returns a valid scenario before its first hop, and its moves.
func Chain(s scenario.Scenario) (chain.Chain, strategy.Pattern) {
	c, _ := scenario.NewChain(s)
	moves, _ := strategy.ParsePattern(scenario.FormatPattern(s.Moves()))
	return chain.Chain(c), moves
}

// WithHand returns the scenario with a human strafer.
func WithHand(s scenario.Scenario, hand strategy.Hand) scenario.Scenario {
	s.Air = scenario.AirHuman
	for key, x := range map[string]float64{"strafes": float64(hand.Strafes), "turn": hand.Turn, "switch": hand.Switch} {
		param, _ := scenario.LookupParam(key)
		param.SetNumber(&s, x)
	}
	return s
}
