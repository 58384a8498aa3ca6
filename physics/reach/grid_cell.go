package reach

import (
	"slices"

	"fuser2/physics"
	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// A bestFlight is the furthest that a technique gets at the block's height, with nothing in its way. Lengths are in units.
type bestFlight struct {
	duckMs    int
	soonerMs  int     // a duck that keeps the feet over the block's height all the way down to it
	widest    float64 // gap
	setback   float64 // of its take-off from the very edge
	tooHighBy float64
	prestrafe float64
}

// cell measures the best flight, and then looks for a try that ends on the block.
func (a *attempter) cell() Cell {
	edge, _ := play(a.scenarioOf(try{}, link.MaxSpan), len(a.leadIn))
	if len(a.leadIn) > 0 && a.runway == 0 && edge.Hop().AirFrames == 0 {
		return a.barred()
	}
	best := a.bestFrom(&edge)
	cell := Cell{TooHighBy: best.tooHighBy}
	if best.tooHighBy == 0 {
		cell.Margin = best.widest - a.block.Gap
	}
	found := a.land(&best, cell.Margin)
	if !found.lands && !a.outOfReach(&best) { // the pattern repeats, and a later hop may get there
		c, damage := play(found.scenario, link.MaxMoves)
		found.lands, found.kills = arrived(&c), damage >= run.FullHealth
	}
	cell.Scenario, cell.Makes, cell.Fatal = found.scenario, found.lands && !found.kills, found.lands && found.kills

	const doubt = 0.1 // units by which a flight in the open may differ from one at a block's corner
	switch {
	case found.lands:
		cell.Margin, cell.TooHighBy = max(cell.Margin, 0), 0
	case cell.TooHighBy == 0 && cell.Margin < doubt:
		cell.Margin = -run.ShownShortfall(-cell.Margin)
	}
	return cell
}

// barred plays a standing player who taps duck and gets no lift. A jump after that would be no count jump.
func (a *attempter) barred() Cell {
	s := GridQuestion(a.player)
	s.Pattern, s.Course, s.Speed, s.Ground = link.DoubleDuck.Letter(), link.Course{a.block}.String(), 0, scenario.GroundNone
	c, _ := play(s, 1)
	return Cell{Scenario: s, Makes: arrived(&c), Barred: true}
}

// outOfReach reports whether no later hop can get on the block either: none is higher, and it is more than a step.
func (a *attempter) outOfReach(best *bestFlight) bool {
	return best.tooHighBy > 0 && a.block.Rise > max(a.player.Settings.StepSize, physics.DefaultStepSize)
}

// bestFrom takes a chain that is about to jump over the gap.
func (a *attempter) bestFrom(c *chain.Chain) bestFlight {
	site, state, rise := chain.SiteOf(c), c.State(), a.block.Rise
	edge, move := site.Slabs[site.Last()-1].Far, c.Furthest(link.Standup, rise)
	glide := c.Glide(move, rise)
	best := bestFlight{
		duckMs: move.DuckMs, soonerMs: c.LateDuckMs(link.Standup, rise), prestrafe: state.Speed(),
		widest: glide.X + chain.Overhang - edge, setback: edge + chain.Overhang - float64(state.Origin.X),
	}
	if !glide.Clears {
		best.tooHighBy = run.ShownShortfall(rise - glide.Peak)
	}
	return best
}

// land returns the first of some tries that ends on the block, or else the best flight as it is.
func (a *attempter) land(best *bestFlight, margin float64) outcome {
	fromEdge := a.attempt(try{duckMs: best.duckMs})
	if fromEdge.lands || margin <= 0 {
		return fromEdge
	}
	for _, t := range a.otherTries(best, margin) {
		if found := a.attempt(t); found.lands {
			return found
		}
	}
	// For a near block far below, a take-off that is early enough would come down on the starting block.
	braking := func(speed int) outcome { return a.attempt(try{duckMs: best.soonerMs, slowTo: speed}) }
	if found := findSpeed(2*best.prestrafe, braking); found.lands {
		return found
	}
	coasting := func(speed int) outcome { return a.startingAt(speed).attempt(try{duckMs: best.soonerMs}) }
	if found := findSpeed(min(best.prestrafe, link.Lookup("speed").Max), coasting); found.lands {
		return found
	}
	return fromEdge
}

// otherTries are for a flight that overshoots the block or meets its side. They duck sooner, and take off earlier:
// to come down in the block's middle, on its near edge, or just within reach.
func (a *attempter) otherTries(best *bestFlight, margin float64) (tries []try) {
	if a.block.Rise > 0 && a.runway == 0 { // a course keeps the first take-off clear of a wall
		margin -= max(physics.BodyWidth-a.block.Gap, 0)
	}
	for _, spare := range []float64{margin, chain.Overhang + a.block.Length/2, chain.Overhang, 0.25} {
		early := 0
		if margin-spare >= 1 {
			early = int(margin - spare + best.setback)
		}
		for _, duckMs := range []int{best.soonerMs, best.duckMs} {
			if t := (try{duckMs: duckMs, early: early}); t != (try{duckMs: best.duckMs}) && !slices.Contains(tries, t) {
				tries = append(tries, t)
			}
		}
	}
	return tries
}

// findSpeed bisects for a speed at which a try neither falls short nor overshoots.
func findSpeed(most float64, attempt func(speed int) outcome) (found outcome) {
	for slow, fast := 1, min(int(most), link.MaxSetting); slow <= fast && !found.lands; {
		speed := (slow + fast) / 2
		found = attempt(speed)
		if found.overshoot {
			fast = speed - 1
		} else {
			slow = speed + 1
		}
	}
	return found
}
