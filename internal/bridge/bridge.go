// Package bridge turns the released types of packages scenario and trace into
// the internal ones, and back. Runs share their frames with their source.
package bridge

import (
	"fuser2/internal/link"
	"fuser2/internal/run"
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
		Label: label, Settings: result.Scenario.Settings, Start: result.Scenario.Start(),
		Frames: run.Recast[run.Frame](result.Frames), Summary: run.Summary(result.Summary), Hops: make([]run.Hop, len(result.Hops)),
	}
	for i := range r.Hops {
		r.Hops[i] = run.Hop(result.Hops[i])
	}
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
