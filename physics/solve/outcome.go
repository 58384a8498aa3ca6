package solve

import (
	"math"

	"fuser2/physics/scenario"
)

// Outcome sets the patterns that Solve found beside the reader's own, which may lie outside what was searched and beat them.
type Outcome struct {
	Goal     Goal
	Found    [3]scenario.Study // the best mixture, of normal hops alone, of standups alone
	Own      *scenario.Study   // nil if it is not known
	LateCost []float64
	Exact    bool // every searched pattern was tried
}

// NewOutcome takes an answer's Results, and the run of the scenario that was solved, if known.
func NewOutcome(answer Answer, goal Goal, results []scenario.Result, own *scenario.Result) *Outcome {
	o := Outcome{Goal: goal, LateCost: answer.LateCost, Exact: results[0].Scenario.Hops <= ExactHops}
	for i := range o.Found {
		o.Found[i] = results[i].Study()
	}
	if own != nil {
		o.Own = new(own.Study())
	}
	return &o
}

// Score is a run's figure for the goal, rounded as it is shown.
func (o *Outcome) Score(r *scenario.Study) float64 {
	return math.Round(100*o.Goal.Of(r.Summary)) / 100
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
func HopsMade(r *scenario.Study) int {
	if hop, _ := r.Failure(); hop != nil {
		return hop.Number - 1
	}
	return len(r.Hops)
}
