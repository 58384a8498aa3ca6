package story

import (
	"math"
	"slices"
	"strconv"

	"fuser2/physics/link"
	"fuser2/physics/scenario"
)

// mostFramesTried keeps a slider quick: of longer runs nothing is claimed.
const mostFramesTried = 10_000

// Idle is the claim that a key's control changes no run, from one value to another.
type Idle struct {
	From, To float64 // for a number; every choice is meant otherwise
	Text     string  // empty if nothing is claimed
}

// IdleKey tells where a key of the edited scenario has no effect, on it or on
// any that follows it. A reason only proposes the claim: it is made if running
// both its ends, as the control would set them, gives the same results as now.
func IdleKey(l scenario.Link, cases []scenario.Study, name string) Idle {
	var reached []*scenario.Study
	frames := 0.0
	for i := range cases {
		if edited := l.Edited(); i == edited || edited == 0 && !l.Owns(i, name) {
			reached, frames = append(reached, &cases[i]), frames+float64(cases[i].Summary.Frames)*cases[i].Scenario.CostOfAFrame()
		}
	}
	if reached == nil || frames > mostFramesTried {
		return Idle{}
	}
	key := link.Lookup(name)
	claim := propose(key, reached)
	if claim.Text == "" {
		return Idle{}
	}
	values := []string{link.FormatNumber(claim.From), link.FormatNumber(claim.To)}
	if key.Choices != nil {
		values = nil
		for _, choice := range key.Choices {
			values = append(values, choice.Value)
		}
	}
	if slices.ContainsFunc(values, func(value string) bool { return changesARun(l, cases, name, value) }) {
		return Idle{}
	}
	return claim
}

func changesARun(l scenario.Link, cases []scenario.Study, name, value string) bool {
	l, _ = l.Set(link.NameIn(l.Edited(), name), value)
	l, _ = l.Mend()
	for i, s := range l.Scenarios() {
		if s == cases[i].Scenario {
			continue
		}
		result, err := s.Measure()
		if err != nil || result.Summary != cases[i].Summary || !slices.Equal(result.Hops, cases[i].Hops) {
			return true
		}
	}
	return false
}

func propose(key *link.Key, reached []*scenario.Study) Idle {
	whole := Idle{From: key.Min, To: key.Max}
	unexplained := slices.Clone(reached)
	for _, r := range reasons {
		if !slices.Contains(r.keys, key.Name) {
			continue
		}
		if !slices.ContainsFunc(reached, func(c *scenario.Study) bool { return !r.holds(c) }) {
			whole.Text = "No effect: " + r.why + "."
			return whole
		}
		unexplained = slices.DeleteFunc(unexplained, r.holds)
	}
	switch {
	case len(unexplained) == 0:
		whole.Text = "No effect in these scenarios."
		return whole
	case key.Name == "interval":
		return untilHopsWait(unexplained, key)
	case key.Name == "duck":
		return onceHopsAreOver(unexplained, key)
	default:
		return Idle{}
	}
}

func untilHopsWait(cases []*scenario.Study, key *link.Key) Idle {
	soonest := int(key.Max)
	for _, c := range cases {
		for i := 1; i < len(c.Frames); i++ {
			if before, frame := &c.Frames[i-1], &c.Frames[i]; frame.Hop != before.Hop && before.Hop > 0 {
				soonest = min(soonest, frame.StartMs()-c.Hops[before.Hop-1].TakeoffMs)
			}
		}
	}
	if cases[0].Scenario.Interval > float64(soonest) {
		return Idle{}
	}
	return Idle{key.Min, float64(soonest), "No effect up to " + strconv.Itoa(soonest) + " ms: no hop is shorter."}
}

func onceHopsAreOver(cases []*scenario.Study, key *link.Key) Idle {
	longest := 0.0
	for _, c := range cases {
		for i := range c.Hops {
			if ducks(&c.Hops[i]) {
				longest = math.Max(longest, float64(c.Hops[i].AirMs))
			}
		}
	}
	if cases[0].Scenario.Duck < longest {
		return Idle{}
	}
	return Idle{longest, key.Max, "No effect from " + link.FormatNumber(longest) + " ms on: the hops are over."}
}
