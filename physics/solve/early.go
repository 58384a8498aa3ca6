package solve

import (
	"math"
	"slices"

	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
	"fuser2/physics/scenario"
)

// earlyStarts jump before the starting block's edge. That shortens the first hop at no cost in speed, so a shorter gap
// is no harder than a longer one. They are spread so that their landings cover the first block.
func (p *planner) earlyStarts() (starts []*takeoff) {
	const most, amongHops = 128, 48 // starts, and units by which the unaimed hops differ
	usual := p.startFor(link.Move{Technique: link.Normal})
	f := p.flightsTo(usual, 1)
	earliest := min(usual.room()+f.land(f.shapes(link.Standup)[0]).x-f.near(), link.MaxSetting)
	span := min(f.slab.Far-f.slab.Near+2*chain.Overhang+amongHops, earliest)
	for early := int(earliest); float64(early) > earliest-span; early -= int(math.Ceil(span / most)) {
		starts = append(starts, p.startFor(link.Move{Technique: link.Normal, Early: early}))
	}
	slices.Reverse(starts) // the first of equals is kept
	return starts
}

// shifted plays a scenario's own pattern from a little earlier or later, which is how a plan outlives a small change to a gap.
func shifted(s scenario.Scenario) (r Route, makes bool) {
	const most = 16 // units
	pattern, _ := link.ParsePattern(s.Pattern)
	first := &pattern[len(pattern.LeadIn())]
	early := first.Early
	for by := 1; by <= most; by++ {
		for _, first.Early = range []int{early + by, max(early-by, 0)} {
			s.Pattern = pattern.String()
			if r, _ := asItIs(s); r.Makes {
				return r, true
			}
		}
	}
	return Route{}, false
}
