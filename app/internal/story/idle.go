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

// idle takes a reason as it ends the name of its entry.
func idle(reason string, from, to float64) Idle {
	return Idle{from, to, words.Say("idle."+reason, "from", from, "to", to)}
}

// IdleKey tells where a key of the edited scenario has no effect, on it or on any that follows it. A reason proposes
// a range, which stands only if both its ends, set as the control would set them, give the same results as now.
func IdleKey(l scenario.Link, studies []scenario.Study, name string) Idle {
	key := link.Lookup(name)
	var affected []*scenario.Study
	edited, frames := l.Edited(), 0.0
	for i := range studies {
		if i == edited || edited == 0 && !l.Owns(i, key.Name) {
			affected = append(affected, &studies[i])
			frames += float64(studies[i].Summary.Frames) * studies[i].Scenario.CostOfAFrame()
		}
	}
	if affected == nil || frames > mostFramesTried {
		return Idle{}
	}
	proposed := propose(key, affected)
	if proposed.Text == "" {
		return Idle{}
	}
	values := []string{link.FormatNumber(proposed.From), link.FormatNumber(proposed.To)}
	if key.Choices != nil {
		values = nil
		for _, choice := range key.Choices {
			values = append(values, choice.Value)
		}
	}
	if slices.ContainsFunc(values, func(value string) bool { return changesARun(l, studies, key.Name, value) }) {
		return Idle{}
	}
	return proposed
}

func changesARun(l scenario.Link, studies []scenario.Study, name, value string) bool {
	l, _ = l.Set(link.NameIn(l.Edited(), name), value)
	l, dropped := l.Mend()
	if dropped != nil { // a release is lost
		return true
	}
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

func propose(key *link.Key, affected []*scenario.Study) Idle {
	unexplained := slices.Clone(affected)
	for _, r := range reasons {
		if !slices.Contains(r.keys, key.Name) {
			continue
		}
		if !slices.ContainsFunc(affected, func(s *scenario.Study) bool { return !r.holds(s) }) {
			return idle(r.name, key.Min, key.Max)
		}
		unexplained = slices.DeleteFunc(unexplained, r.holds)
	}
	switch {
	case len(unexplained) == 0:
		return idle("mixed", key.Min, key.Max)
	case key.Name == "interval":
		return untilHopsWait(unexplained, key)
	case key.Name == "duck":
		return onceHopsAreOver(unexplained, key)
	default:
		return Idle{}
	}
}

// untilHopsWait proposes the intervals that are too short to delay any hop.
func untilHopsWait(studies []*scenario.Study, interval *link.Key) Idle {
	soonest := int(interval.Max)
	for _, s := range studies {
		for i := 1; i < len(s.Frames); i++ {
			if before, frame := &s.Frames[i-1], &s.Frames[i]; frame.Hop != before.Hop && before.Hop > 0 {
				soonest = min(soonest, frame.StartMs()-s.Hops[before.Hop-1].TakeoffMs)
			}
		}
	}
	if studies[0].Scenario.Interval > float64(soonest) {
		return Idle{}
	}
	return idle("up-to", interval.Min, float64(soonest))
}

// onceHopsAreOver proposes the duck timings that come after every landing.
func onceHopsAreOver(studies []*scenario.Study, duck *link.Key) Idle {
	longest := 0
	for _, s := range studies {
		for i := range s.Hops {
			if ducks(&s.Hops[i]) {
				longest = max(longest, s.Hops[i].AirMs)
			}
		}
	}
	if studies[0].Scenario.Duck < float64(longest) {
		return Idle{}
	}
	return idle("from", float64(longest), duck.Max)
}
