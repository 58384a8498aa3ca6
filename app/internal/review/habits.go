package review

import (
	"slices"

	"fuser2/physics/run"
)

// Habit is a fault that a run has again and again.
type Habit struct {
	Kind      HabitKind
	Jumps, Of int // how many have it, of those that could
	Example   int // the index of the first
}

// HabitKind is as JSON spells it.
type HabitKind string

const (
	OverCap   HabitKind = "cap"        // bhops that the cap crops
	LateJumps HabitKind = "late"       // bhops of LateFog or more, which lose speed by it
	NoStandup HabitKind = "standup"    // bhops that would go further after a standup
	EarlyDuck HabitKind = "early-duck" // jumps that would go further with a later duck
)

// LateFog is the least FOG that counts as late.
const LateFog = 3

func (a *Adviser) habits() (habits []Habit) {
	const leastJumps, oneIn = 3, 5
	for _, kind := range []HabitKind{OverCap, LateJumps, NoStandup, EarlyDuck} {
		h := Habit{Kind: kind}
		for n := range a.tried {
			could, has := kind.of(a.review, &a.review.Jumps[a.jumps[n]], &a.tried[n])
			if !could {
				continue
			}
			h.Of++
			if has && h.Jumps == 0 {
				h.Example = a.jumps[n]
			}
			if has {
				h.Jumps++
			}
		}
		if h.Jumps >= leastJumps && h.Jumps*oneIn >= h.Of {
			habits = append(habits, h)
		}
	}
	return habits
}

// of reports whether a jump is one that could show the habit, and whether it does.
func (k HabitKind) of(v *Review, j *run.Jump, t *tried) (could, has bool) {
	gains := func(w What, so func(Tip) bool) bool {
		return slices.ContainsFunc(t.tips, func(tip Tip) bool { return tip.Change.What == w && so(tip) })
	}
	isKnownBhop := j.Before != nil && v.KnowsFrames(j.Before.Last, j.Frame+1)
	switch k {
	case OverCap:
		return isKnownBhop, j.Cropped
	case LateJumps:
		return isKnownBhop, j.Fog >= LateFog && v.lossOnGround(j) >= LeastLoss
	case NoStandup:
		return slices.Contains(t.kinds, ChangeHop), gains(ChangeHop, func(Tip) bool { return !j.Before.LandDucked })
	default:
		ms, ducks := v.DuckMs(j)
		later := func(tip Tip) bool { return !tip.NoDuck && tip.Change.To > float64(ms) }
		return ducks && slices.Contains(t.kinds, ChangeDuck), gains(ChangeDuck, later)
	}
}

// DuckMs is how long after its take-off a jump ducks. It reports false unless it lands in a duck that it began in the air.
func (v *Review) DuckMs(j *run.Jump) (ms int, ducks bool) {
	first := j.Landing + 1
	for first > j.Frame && v.Run.Frames[first-1].State.Ducked {
		first--
	}
	if first > j.Landing || first == j.Frame {
		return 0, false
	}
	return v.TimeMs(first) - v.TimeMs(j.Frame), true
}
