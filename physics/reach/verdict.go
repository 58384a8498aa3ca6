package reach

import (
	"math"
	"sort"

	"fuser2/physics"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Verdict tells what one way of arriving at the edge needs. Each lands ducked.
type Verdict struct {
	Approach string // "First jump", "Bhop" or "Standup bhop"
	// Jump is the jump alone: one hop, with the stamina that the approach leaves
	// and the scenario's Speed as its prestrafe.
	Jump    scenario.Scenario
	Stamina float64 // ms, as that jump uses it
	Widest  float64 // units of gap that it covers; 0 if the far side is too high
	Cropped bool    // its prestrafe is over the cap
	Makes   bool

	// LeastPrestrafe is in units/s, to two decimals. It is NaN if no speed that
	// the cap lets through is enough.
	LeastPrestrafe float64
	// LeastWait is in whole ms from the last jump's take-off to this one's, and
	// no less than the approach takes with no interval. It is NaN if no wait is
	// enough at this prestrafe.
	LeastWait float64
}

// Check tries the target with a first jump, a bhop and a standup bhop, under
// the scenario's speed, strafing, ground frames, interval and settings.
//
// Deprecated: These are three fixed jumps, not the scenario's own hops, and none
// tries the last duck that gains a little onto a higher block. Use Of instead.
func Check(s scenario.Scenario, target Target) ([]Verdict, error) {
	if _, err := scenario.NewChain(s); err != nil {
		return nil, err
	}
	var verdicts []Verdict
	for _, approach := range []struct{ name, hopBefore string }{{"first", ""}, {"bhop", "n"}, {"standup", "s"}} {
		jump, earliestMs := s, 0
		jump.Hops, jump.Pattern, jump.Stamina, jump.Rise, jump.Tail, jump.Release = 1, "s", 0, 0, 0, 0
		jump.Course, jump.Drop, jump.RunUp = "", 0, 0
		if approach.hopBefore != "" {
			earliestMs = secondTakeoffMs(jump, approach.hopBefore, 0)
			jump = afterWait(jump, secondTakeoffMs(jump, approach.hopBefore, s.Interval))
		}
		tried := leap(jump, target.Rise)
		verdicts = append(verdicts, Verdict{
			Approach: words.Say("reach.approach." + approach.name), Jump: jump, Stamina: tried.Hop.Stamina, Widest: tried.Gap,
			Cropped: tried.Hop.Cropped, Makes: target.madeBy(tried),
			LeastPrestrafe: leastPrestrafe(jump, target), LeastWait: leastWait(jump, target, earliestMs),
		})
	}
	return verdicts, nil
}

// secondTakeoffMs takes a scenario that Check has found valid. Two hops over a
// level floor are never too long.
func secondTakeoffMs(s scenario.Scenario, hopBefore string, interval float64) int {
	s.Hops, s.Pattern, s.Duck, s.Interval = 2, hopBefore, 0, interval
	result, _ := s.Measure()
	return result.Hops[1].TakeoffMs
}

func (t Target) madeBy(l scenario.Leap) bool {
	return l.Clears && l.Gap >= t.Gap
}

// leap takes a scenario that Check has found valid.
func leap(jump scenario.Scenario, rise float64) scenario.Leap {
	start, _ := scenario.NewChain(jump)
	return start.Leap(scenario.Normal, rise, true)
}

// afterWait starts the jump with the stamina left some ms after an earlier
// take-off. That jump's own frame had already been counted when it set the timer.
func afterWait(jump scenario.Scenario, ms int) scenario.Scenario {
	frameMs := math.Floor(1000 / jump.FPS)
	jump.Stamina = min(max(physics.JumpStamina-float64(ms)+frameMs, 0), physics.JumpStamina)
	return jump
}

func leastPrestrafe(jump scenario.Scenario, target Target) float64 {
	jump.Speed = leastSpeed(func(speed float64) bool {
		jump.Speed = speed
		tried := leap(jump, target.Rise)
		return tried.Hop.Cropped || target.madeBy(tried)
	})
	if tried := leap(jump, target.Rise); tried.Hop.Cropped || !target.madeBy(tried) {
		return math.NaN()
	}
	return jump.Speed
}

func leastWait(jump scenario.Scenario, target Target, earliestMs int) float64 {
	const restedMs = 1400 // stamina is gone by then at any frame rate
	span := max(restedMs-earliestMs, 1)
	extra := sort.Search(span, func(i int) bool { return target.madeBy(leap(afterWait(jump, earliestMs+i), target.Rise)) })
	if extra == span {
		return math.NaN()
	}
	return float64(earliestMs + extra)
}

// Edge returns the border of what the verdict's jump can reach: the widest gap
// at each of some rises, from the highest that it clears down to lowest.
func (v *Verdict) Edge(lowest float64) []Target {
	const points, highest, fineness = 40, 1000, 20
	tooHigh := sort.Search(highest*fineness, func(i int) bool { return !leap(v.Jump, float64(i)/fineness).Clears })
	return border(float64(tooHigh-1)/fineness, lowest, points, func(rise float64) float64 { return leap(v.Jump, rise).Gap })
}
