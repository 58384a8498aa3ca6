// Package solve finds ways to hop. Over a floor, Solve searches for the best mixture of normal and standup hops,
// with one to three frames on the ground after each. Over a course, PlanRoute plans a way to the last block.
package solve

import (
	"fuser2/physics/link"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Goal is what a pattern should be best at.
type Goal uint8

// The goals.
const (
	AverageSpeed Goal = iota
	Distance
)

// GoalOf returns the goal that a link asks for.
func GoalOf(l scenario.Link) Goal {
	if l.Option("goal") == "distance" {
		return Distance
	}
	return AverageSpeed
}

// Of returns the number that the goal makes as large as it can.
func (g Goal) Of(summary scenario.Summary) float64 {
	if g == Distance {
		return summary.Distance
	}
	return summary.AverageSpeed
}

// ExactHops is the longest chain for which every pattern is tried.
const ExactHops = 6

// ErrCancelled means that the progress function asked to stop.
var ErrCancelled = words.Error("solve.cancelled")

// Answer holds the best patterns. Ties go to normal hops and to fewer ground
// frames, and a pattern that falls short of a rise loses to any that gets further.
type Answer struct {
	Best    string // of all mixtures
	Normal  string // of normal hops alone
	Standup string // of standups alone
	// LateCost is what Best loses of its goal if one jump comes a frame late.
	// Index 0 is the first hop, which cannot be late.
	LateCost []float64
}

// Solve searches the scenario's hops, ignoring its Pattern and Fog. If progress
// is not nil it is called often, with the share done, and returns false to cancel.
// A scenario with a Course is refused.
func Solve(s scenario.Scenario, goal Goal, progress func(done float64) bool) (Answer, error) {
	start, err := scenario.NewChain(s)
	if err != nil {
		return Answer{}, err
	}
	if s.Course != "" && s.Course != link.NoCourse {
		return Answer{}, words.Error("solve.has-course")
	}
	var found [3]*node
	for i, pass := range []struct {
		techniques  []scenario.Technique
		from, share float64
	}{
		{[]scenario.Technique{scenario.Normal, scenario.Standup}, 0, 0.6},
		{[]scenario.Technique{scenario.Normal}, 0.6, 0.2},
		{[]scenario.Technique{scenario.Standup}, 0.8, 0.2},
	} {
		search := search{
			hops: s.Hops, goal: goal, techniques: pass.techniques, plansAhead: s.HoldsBack(), prunes: s.Hops > ExactHops,
			progress: func(done float64) bool { return progress == nil || progress(pass.from+float64(done*pass.share)) },
		}
		if found[i], err = search.run(start); err != nil {
			return Answer{}, err
		}
	}
	best := found[0]
	for _, pure := range found[1:] { // pruning may have lost one of these
		if pure.beats(best) {
			best = pure
		}
	}
	return Answer{
		Best: best.pattern(), Normal: found[1].pattern(), Standup: found[2].pattern(),
		LateCost: lateCosts(start, best, goal),
	}, nil
}

// Results runs Best, Normal and Standup, in that order, in the scenario that was solved.
func (a Answer) Results(s scenario.Scenario) (results []scenario.Result, err error) {
	results = make([]scenario.Result, 3)
	for i, pattern := range []string{a.Best, a.Normal, a.Standup} {
		s.Pattern = pattern
		if results[i], err = s.Measure(); err != nil {
			return nil, err
		}
	}
	return results, nil
}
