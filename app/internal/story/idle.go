package story

import (
	"slices"

	"fuser2/physics/link"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// mostFramesTried keeps a slider quick: of longer runs nothing is claimed.
const mostFramesTried = 10_000

// Idle is the claim that a key's control changes no run, from one value to another.
type Idle struct {
	From, To float64 // for a number; every choice is meant otherwise
	Text     string  // empty if nothing is claimed
}

// IdleKey tells where a key of the edited scenario has no effect, on it or on any that follows it.
func IdleKey(l scenario.Link, studies []scenario.Study, name string) Idle {
	found := findIdleRange(l, studies, link.Lookup(name))
	if found.reason == "" {
		return Idle{}
	}
	return Idle{found.from, found.to, words.Say("idle."+found.reason, "from", found.from, "to", found.to)}
}

// An idleRange is some values of a key that all give the same runs.
type idleRange struct {
	from, to float64
	reason   string // ends the name of its entry; empty if there is no such range
}

// findIdleRange lets a reason propose a range. The range stands only if both
// its ends, set as the control would set them, give the same results as now.
func findIdleRange(l scenario.Link, studies []scenario.Study, key *link.Key) idleRange {
	var affected []*scenario.Study
	edited, frames := l.Edited(), 0.0
	for i := range studies {
		if i == edited || edited == 0 && !l.Owns(i, key.Name) {
			affected = append(affected, &studies[i])
			frames += float64(studies[i].Summary.Frames) * studies[i].Scenario.CostOfAFrame()
		}
	}
	if affected == nil || frames > mostFramesTried {
		return idleRange{}
	}
	proposed := propose(key, affected)
	if proposed.reason == "" {
		return idleRange{}
	}
	values := []string{link.FormatNumber(proposed.from), link.FormatNumber(proposed.to)}
	if key.Choices != nil {
		values = nil
		for _, choice := range key.Choices {
			values = append(values, choice.Value)
		}
	}
	if slices.ContainsFunc(values, func(value string) bool { return changesARun(l, studies, key.Name, value) }) {
		return idleRange{}
	}
	return proposed
}

func changesARun(l scenario.Link, studies []scenario.Study, name, value string) bool {
	l, _ = l.Set(link.NameIn(l.Edited(), name), value)
	l, _ = l.Mend()
	for i, s := range l.Scenarios() {
		if s == studies[i].Scenario {
			continue
		}
		result, err := s.Measure()
		if err != nil || result.Summary != studies[i].Summary || !slices.Equal(result.Hops, studies[i].Hops) {
			return true
		}
	}
	return false
}

func propose(key *link.Key, affected []*scenario.Study) idleRange {
	unexplained := slices.Clone(affected)
	for _, r := range reasons {
		if !slices.Contains(r.keys, key.Name) {
			continue
		}
		if !slices.ContainsFunc(affected, func(s *scenario.Study) bool { return !r.holds(s) }) {
			return idleRange{key.Min, key.Max, r.name}
		}
		unexplained = slices.DeleteFunc(unexplained, r.holds)
	}
	switch {
	case len(unexplained) == 0:
		return idleRange{key.Min, key.Max, "mixed"}
	case key.Name == "interval":
		return untilHopsWait(unexplained, key)
	case key.Name == "duck":
		return onceHopsAreOver(unexplained, key)
	default:
		return idleRange{}
	}
}

// untilHopsWait proposes the intervals that are too short to delay any hop.
func untilHopsWait(studies []*scenario.Study, interval *link.Key) idleRange {
	soonest := int(interval.Max)
	for _, s := range studies {
		for i := 1; i < len(s.Frames); i++ {
			if before, frame := &s.Frames[i-1], &s.Frames[i]; frame.Hop != before.Hop && before.Hop > 0 {
				soonest = min(soonest, frame.StartMs()-s.Hops[before.Hop-1].TakeoffMs)
			}
		}
	}
	if studies[0].Scenario.Interval > float64(soonest) {
		return idleRange{}
	}
	return idleRange{interval.Min, float64(soonest), "up-to"}
}

// onceHopsAreOver proposes the duck timings that come after every landing.
func onceHopsAreOver(studies []*scenario.Study, duck *link.Key) idleRange {
	longest := 0
	for _, s := range studies {
		for i := range s.Hops {
			if ducks(&s.Hops[i]) {
				longest = max(longest, s.Hops[i].AirMs)
			}
		}
	}
	if studies[0].Scenario.Duck < float64(longest) {
		return idleRange{}
	}
	return idleRange{float64(longest), duck.Max, "from"}
}
