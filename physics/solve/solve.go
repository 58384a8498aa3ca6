// Package solve finds ways to hop. Over a floor, Solve searches for the best mixture of normal and standup hops,
// with one to three frames on the ground after each. Over a course, PlanRoute plans a way to the last block.
package solve

import (
	"slices"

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

// The frames on the ground that are tried after a hop: the few always, and the many where a planner needs them.
var (
	fewFogs  = []int{1, 2, 3}
	manyFogs = []int{1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 32, 40, 50, 64, 80, 100}
)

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
	var found [3]*candidate
	for i, pass := range []struct {
		techniques  []link.Technique
		from, share float64
	}{
		{[]link.Technique{link.Normal, link.Standup}, 0, 0.6},
		{[]link.Technique{link.Normal}, 0.6, 0.2},
		{[]link.Technique{link.Standup}, 0.8, 0.2},
	} {
		finder := search{
			hops: s.Hops, goal: goal, techniques: pass.techniques, holdsBack: s.HoldsBack(), prunes: s.Hops > ExactHops,
			progress: func(done float64) bool { return progress == nil || progress(pass.from+float64(done*pass.share)) },
		}
		found[i], err = finder.run(start)
		if err != nil {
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
		Best: best.moves().String(), Normal: found[1].moves().String(), Standup: found[2].moves().String(),
		LateCost: lateCosts(start, best, goal),
	}, nil
}

// Results runs Best, Normal and Standup, in that order, in the scenario that was solved.
func (a Answer) Results(s scenario.Scenario) (results []scenario.Result, err error) {
	for _, pattern := range []string{a.Best, a.Normal, a.Standup} {
		s.Pattern = pattern
		result, err := s.Measure()
		if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, nil
}

// history is a list of moves, latest first, whose tail is shared by the chains that grew from the same one.
type history struct {
	move    link.Move
	earlier *history
}

func (h *history) pattern() (pattern link.Pattern) {
	for ; h != nil; h = h.earlier {
		pattern = append(pattern, h.move)
	}
	slices.Reverse(pattern)
	return pattern
}
