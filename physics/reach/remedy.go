package reach

import (
	"math"
	"slices"
	"sort"

	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// findRemedies turns what a hop lacks into the value of a key, since only that can be entered. Each is tried in a run from the start.
// It does so for the first hops that could use one.
func (a *Answer) findRemedies(s scenario.Scenario) {
	speedsToSeek, waitsToTry := 2, 2
	hasJump := slices.ContainsFunc(a.Hops, func(hop Attempt) bool { return hop.Technique.Jumps() })
	for i := range a.Hops {
		hop := &a.Hops[i]
		if hasJump && !hop.Technique.Jumps() { // a double duck or a fall only leads up to the jump
			continue
		}
		makes := func(s scenario.Scenario) bool { return hopMakes(s, i, a.Target) }
		if !hop.Lands && hop.LeastPrestrafe >= 0 && speedsToSeek > 0 {
			speedsToSeek--
			hop.StartSpeed = startSpeed(s, hop.LeastPrestrafe, makes)
		}
		if hop.WaitMs >= 0 && waitsToTry > 0 {
			waitsToTry--
			key, waiting := "interval", s
			if i == 0 {
				key = "runup"
			}
			param, _ := scenario.LookupParam(key)
			param.SetNumber(&waiting, float64(hop.WaitMs))
			if makes(waiting) {
				hop.WaitKey = key
			} else if i == 0 { // before the first hop there is no other wait than a run-up
				hop.WaitMs = -1
			}
		}
	}
}

// startSpeed returns 0 if it finds none. More speed is not always better, since the cap may crop an earlier hop, so it goes up in steps.
func startSpeed(s scenario.Scenario, guess float64, makes func(scenario.Scenario) bool) float64 {
	const least, growth, underCap = 5000, 1.02, 10 // hundredths of units/s, but for the growth
	at := func(hundredths int) bool {
		s.Speed = float64(hundredths) / 100
		return makes(s)
	}
	if guessed := int(math.Round(100 * guess)); at(guessed) && !at(guessed-1) {
		return guess
	}
	most := int(100 * link.Lookup("speed").Max)
	if s.Settings.Cap {
		most = min(most, int(100*s.Settings.CapLimit())-underCap)
	}
	for failed, next := 0, least; failed < most; failed, next = next, min(int(float64(next)*growth), most) {
		if at(next) {
			return float64(failed+1+sort.Search(next-failed-1, func(more int) bool { return at(failed + 1 + more) })) / 100
		}
	}
	return 0
}

// hopMakes reports whether a scenario gets to the hop at an index, and that hop makes a target.
func hopMakes(s scenario.Scenario, index int, target Target) bool {
	c, err := scenario.NewChain(s)
	if err != nil {
		return false
	}
	moves, health := link.Pattern(s.Moves()), run.FullHealth
	for i := 0; i < index && !c.Stopped(); i++ {
		chain.Play(&c, moves, i)
		health -= c.Hop().FallDamage
	}
	return !c.Stopped() && jumper{c, moves[index].Technique, target, health}.makesIt()
}
