package scenario

import (
	"slices"

	"fuser2/physics/link"
	"fuser2/physics/run"
)

// Study is a run with the scenario behind it. It works out once what takes a second look at its frames.
type Study struct {
	run.Run
	Scenario Scenario
	Known    *Findings // shared by its copies; read it through Findings and SafeRelease
}

// Findings are what a run's frames show beyond its hops.
type Findings struct {
	Found    bool // the next three are set
	Jumps    []run.Jump
	Windows  []run.ReleaseWindow
	Comeback run.Comeback // unset for a run that fails

	// SafeReleaseMs is 0 until it is known, and −1 if there is none. It takes another run.
	SafeReleaseMs int
}

// Study returns the result as a study with no label.
func (r *Result) Study() Study { return Study{*r.AsRun(), r.Scenario, &Findings{}} }

// Studies returns results as studies that are labelled by how they differ.
func Studies(results []Result) []Study {
	studies, scenarios := make([]Study, len(results)), make([]Scenario, len(results))
	for i := range results {
		studies[i], scenarios[i] = results[i].Study(), results[i].Scenario
	}
	for i, label := range Labels(scenarios) {
		studies[i].Label = label
	}
	return studies
}

// RunsOf returns those of some studies.
func RunsOf(studies []Study) (runs []run.Run) {
	for i := range studies {
		runs = append(runs, studies[i].Run)
	}
	return runs
}

// Findings needs the run's frames.
func (s *Study) Findings() *Findings {
	f := s.Known
	if !f.Found {
		f.Found, f.Jumps, f.Windows = true, s.Jumps(), s.ReleaseWindows()
		if failed, _ := s.Failure(); failed == nil {
			f.Comeback = s.Scenario.setup().ComebackAfter(&s.Run)
		}
	}
	return f
}

// SafeRelease is the earliest release that a link can have and that works, for a run in which one was too early.
func (s *Study) SafeRelease() (ms int, found bool) {
	f := s.Known
	if f.SafeReleaseMs == 0 {
		f.SafeReleaseMs = -1
		if slices.ContainsFunc(s.Hops, func(h Hop) bool { return h.ReleasedEarly }) {
			if ms, err := s.Scenario.SafeRelease(); err == nil && ms > 0 && float64(ms) <= link.Lookup("release").Max {
				f.SafeReleaseMs = ms
			}
		}
	}
	return f.SafeReleaseMs, f.SafeReleaseMs > 0
}

// Result is the study as sweeps and searches take it.
func (s *Study) Result() *Result {
	return &Result{Scenario: s.Scenario, World: s.World, Summary: s.Summary, Hops: s.Hops, Frames: s.Frames}
}
