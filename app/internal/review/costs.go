package review

import (
	"cmp"
	"slices"

	"fuser2/physics"
	"fuser2/physics/run"
)

// Cause is a way in which jumps lose speed.
type Cause int

const (
	ByCap     Cause = iota
	ByGround        // stamina and friction, in the frames between a landing and the next jump
	ByBraking       // keys held against the flight
	ByWalls         // or whatever else is not known
	ByFeature       // of the map
)

// LeastLoss is the smallest loss of one jump, in units/s, that counts towards a Cost.
const LeastLoss = 1

// Cost is what one cause took from a demo's jumps. Speeds are in units/s.
type Cost struct {
	Cause   Cause
	Feature physics.Feature // for ByFeature
	Jumps   int             // how many lost LeastLoss or more
	Speed   float64         // the sum of their losses

	Example           int     // the index of the jump that lost most; for ByCap, of the first that was cropped
	Lost              float64 // by the example
	Stamina, Friction float64 // for ByGround, what each took before the example
}

// Costs returns what cost most in the run, the dearest first: at most three causes.
func (v *Review) Costs() (costs []Cost) {
	const mostCosts = 3
	for _, cause := range []Cause{ByCap, ByGround, ByBraking, ByWalls} {
		costs = append(costs, v.costOf(cause, physics.NoFeature))
	}
	for f := physics.Wall; f < physics.Teleport && v.KnowsMap(); f++ {
		costs = append(costs, v.costOf(ByFeature, f))
	}
	costs = slices.DeleteFunc(costs, func(c Cost) bool { return c.Jumps == 0 })
	slices.SortStableFunc(costs, func(a, b Cost) int { return cmp.Compare(b.Speed, a.Speed) })
	return costs[:min(len(costs), mostCosts)]
}

func (v *Review) costOf(cause Cause, f physics.Feature) Cost {
	cost := Cost{Cause: cause, Feature: f}
	for i := range v.Jumps {
		if !v.InRun(&v.Jumps[i]) {
			continue
		}
		lost := v.loss(cause, f, &v.Jumps[i])
		if lost >= LeastLoss {
			cost.Jumps, cost.Speed = cost.Jumps+1, cost.Speed+lost
		}
		if lost > cost.Lost && (cause != ByCap || cost.Lost == 0) {
			cost.Example, cost.Lost = i, lost
		}
	}
	if cause == ByGround && cost.Jumps > 0 {
		cost.Stamina, cost.Friction, _ = v.groundBefore(&v.Jumps[cost.Example])
	}
	return cost
}

func (v *Review) loss(cause Cause, f physics.Feature, j *run.Jump) (lost float64) {
	switch {
	case cause == ByCap && v.KnowsFrame(j.Frame):
		return -v.Run.Frames[j.Frame].Report.Budget.Cap
	case cause == ByGround:
		return v.lossOnGround(j)
	}
	for i := j.Frame; i <= j.Last; i++ {
		switch {
		case !v.KnowsFrame(i):
		case cause == ByBraking:
			lost -= min(v.Run.Frames[i].Report.Budget.Strafing, 0)
		case cause == ByFeature && v.Notes[i].Met == f:
			lost -= min(v.Run.Frames[i].Report.Budget.Collision, 0)
		case cause == ByWalls && v.Notes[i].Unexplained:
			lost -= min(float64(v.Notes[i].Other), 0)
		}
	}
	return lost
}

// lossOnGround is what a jump's frames on the ground cost on balance. Braking down towards the cap's limit costs nothing.
func (v *Review) lossOnGround(j *run.Jump) float64 {
	if j.Before == nil || !v.KnowsFrames(j.Before.Last, j.Frame+1) {
		return 0
	}
	stamina, friction, regained := v.groundBefore(j)
	lost := stamina + friction - regained
	if v.Run.Settings.Cap {
		return min(lost, v.Run.Settings.CapLimit()-j.Prestrafe)
	}
	return lost
}

// groundBefore gives what stamina and friction took since the landing before a jump, and what the keys won back.
func (v *Review) groundBefore(j *run.Jump) (stamina, friction, regained float64) {
	ground := v.Totals(j.Before.Last+1, j.Frame)
	return -ground.Stamina, -ground.Friction - ground.EdgeFriction, max(ground.Running, 0)
}
