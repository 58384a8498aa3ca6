// Package search sets the patterns that package solve finds beside the reader's
// own, which may lie outside what was searched and beat them.
package search

import (
	"math"
	"strconv"

	"fuser2/internal/bridge"
	"fuser2/internal/run"
	"fuser2/internal/words"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
)

// Searched says which patterns solve tries.
const Searched = "normal and standup hops with 1 to 3 frames on the ground"

// Outcome is the runs of a search, each labelled with its pattern.
type Outcome struct {
	Goal     solve.Goal
	Found    [3]run.Run // the best mixture, of normal hops alone, of standups alone
	Own      *run.Run   // nil if it is not known
	LateCost []float64
	Exact    bool   // every searched pattern was tried
	Strafing string // what the runs assume of it: "with no air strafing"
}

// NewOutcome takes an answer's Results, and the run of the scenario that was solved, if known.
func NewOutcome(answer solve.Answer, goal solve.Goal, results []scenario.Result, own *scenario.Result) *Outcome {
	s := &results[0].Scenario
	o := Outcome{Goal: goal, LateCost: answer.LateCost, Exact: s.Hops <= solve.ExactHops, Strafing: strafing(s)}
	for i := range o.Found {
		o.Found[i] = bridge.Run(&results[i], results[i].Scenario.Pattern)
	}
	if own != nil {
		o.Own = new(bridge.Run(own, spelledOut(&own.Scenario)))
	}
	return &o
}

// spelledOut is the pattern, with the frames on the ground unless they are the default.
func spelledOut(s *scenario.Scenario) string {
	if s.Fog == 1 {
		return s.Pattern
	}
	return s.Pattern + " (fog " + strconv.Itoa(s.Fog) + ")"
}

func strafing(s *scenario.Scenario) string {
	switch {
	case s.Air == scenario.AirNone || s.Sync == 0 && s.Air != scenario.AirHuman || s.Settings.AirAccelerate == 0:
		return "with no air strafing"
	case s.Air == scenario.AirHuman:
		start, _ := bridge.Chain(*s)
		return "assuming " + words.Strafer(&start.Plan().Style)
	case s.Sync < 100:
		return "assuming perfect strafing in " + words.Shortest(s.Sync) + "% of air frames"
	default:
		return "assuming perfect strafing"
	}
}

// Score is a run's figure for the goal, rounded as it is shown.
func (o *Outcome) Score(r *run.Run) float64 {
	return math.Round(100*o.Goal.Of(scenario.Summary(r.Summary))) / 100
}

// OwnIsBetter reports whether the reader's run makes more hops than the best found, or as many with a higher score.
func (o *Outcome) OwnIsBetter() bool {
	if o.Own == nil {
		return false
	}
	own, found := HopsMade(o.Own), HopsMade(&o.Found[0])
	return own > found || own == found && o.Score(o.Own) > o.Score(&o.Found[0])
}

// HopsMade counts those before one that falls short or kills.
func HopsMade(r *run.Run) int {
	if hop, _ := r.Failure(); hop != nil {
		return hop.Number - 1
	}
	return len(r.Hops)
}
