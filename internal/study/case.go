// Package study pairs a run with its scenario, and works out once what takes a second look at its frames.
package study

import (
	"slices"

	"fuser2/internal/bridge"
	"fuser2/internal/chain"
	"fuser2/internal/jumpstats"
	"fuser2/internal/link"
	"fuser2/internal/run"
	"fuser2/physics/scenario"
)

// Case is a run with the scenario behind it, for sentences that speak of what was asked for.
type Case struct {
	run.Run
	Scenario scenario.Scenario
	Worked   *Worked // shared by its copies
}

// Worked is what has been worked out of a Case so far.
type Worked struct {
	HasFindings bool
	Findings    Findings
	// SafeReleaseMs is 0 until it is known, and −1 if there is none.
	SafeReleaseMs int
}

// Findings are what a run's frames show beyond its hops.
type Findings struct {
	Jumps    []jumpstats.Jump
	Windows  []run.Window
	Comeback chain.Comeback // unset for a run that fails
}

// Of returns a result as a case with no label.
func Of(result *scenario.Result) Case {
	return Case{bridge.Run(result, ""), result.Scenario, &Worked{}}
}

// Labelled returns results as cases that are labelled by how they differ.
func Labelled(results []scenario.Result) (cases []Case) {
	runs, _ := bridge.Runs(results)
	for i := range runs {
		cases = append(cases, Case{runs[i], results[i].Scenario, &Worked{}})
	}
	return cases
}

// Runs returns those of some cases.
func Runs(cases []Case) (runs []run.Run) {
	for i := range cases {
		runs = append(runs, cases[i].Run)
	}
	return runs
}

// Findings needs the run's frames.
func (c *Case) Findings() *Findings {
	w := c.Worked
	if !w.HasFindings {
		w.HasFindings, w.Findings = true, Findings{Jumps: jumpstats.OfCommands(&c.Run), Windows: c.ReleaseWindows()}
		if failed, _ := c.Failure(); failed == nil {
			start, _ := bridge.Chain(c.Scenario)
			w.Findings.Comeback = start.Plan().ComebackAfter(&c.Run)
		}
	}
	return &w.Findings
}

// SafeRelease is the earliest release that a link can have and that works, for a run in which one was too early.
func (c *Case) SafeRelease() (ms int, found bool) {
	w := c.Worked
	if w.SafeReleaseMs == 0 {
		w.SafeReleaseMs = -1
		if slices.ContainsFunc(c.Hops, func(h run.Hop) bool { return h.ReleasedEarly }) {
			if ms, err := c.Scenario.SafeRelease(); err == nil && ms > 0 && float64(ms) <= link.Lookup("release").Max {
				w.SafeReleaseMs = ms
			}
		}
	}
	return w.SafeReleaseMs, w.SafeReleaseMs > 0
}

// Result is the case as sweeps and searches take it.
func (c *Case) Result() *scenario.Result {
	result := scenario.Result{Scenario: c.Scenario, World: c.World, Summary: scenario.Summary(c.Summary), Frames: run.Recast[scenario.Frame](c.Frames)}
	for _, hop := range c.Hops {
		result.Hops = append(result.Hops, scenario.Hop(hop))
	}
	return &result
}
