package solve

import (
	"math"
	"slices"

	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// takeoff is a player about to take off, or one who has arrived.
type takeoff struct {
	chain  chain.Chain
	moves  *history
	health float64

	outlook      float64 // for the next block
	worstOutlook float64 // so far
}

// care is how closely a stretch is explored.
type care struct {
	clearance float64 // units that landings keep from a block's ends
	width     int     // take-offs that are followed from each block
	thorough  bool    // more spots to land on, more waits, and hops along a block
}

// cares are tried in turn, so an easy row gets a plan with room for error.
var cares = []care{{8, 2, false}, {0.25, 3, false}, {0.25, 12, true}}

// planner goes from block to block with a few take-offs from each. When no hop reaches the next block, the planner
// returns some blocks and goes over them with the next care. So its time grows only with the number of blocks.
type planner struct {
	care
	scenario   *scenario.Scenario
	techniques []link.Technique
	progress   func(done float64) bool

	site     *chain.Site
	arrivals []beam // for each block
	furthest int

	// The attempt that came closest, from the furthest block:
	closest        *history
	closestFrom    int
	closestShortBy float64
}

func (p *planner) plan(start chain.Chain, leadIn link.Pattern) (link.Pattern, error) {
	const backBlocks = 3
	p.site = chain.SiteOf(&start)
	p.arrivals = make([]beam, len(p.site.Slabs))
	first := takeoff{chain: start, health: run.FullHealth, worstOutlook: math.Inf(1)}
	upToAJump := slices.Concat(leadIn, link.Pattern{{Technique: link.Normal}})
	for i, move := range leadIn {
		chain.Play(&first.chain, upToAJump, i)
		first.moves = &history{move, first.moves}
	}
	p.closest = &history{link.Move{Technique: p.techniques[0]}, first.moves}
	p.offer(first)

	for block, careIndex, stuck := 0, 0, 0; p.furthest < p.site.Last(); {
		p.care = cares[careIndex]
		if !p.leave(block) {
			return nil, ErrCancelled
		}
		switch {
		case p.furthest > block:
			block++
			if block > stuck {
				careIndex = min(careIndex, 1)
			}
			if block > backBlocks {
				p.arrivals[block-backBlocks-1] = beam{}
			}
		case careIndex == len(cares)-1:
			return p.closest.pattern(), nil
		default:
			careIndex, stuck, block = careIndex+1, block, max(block-backBlocks, 0)
		}
	}
	return p.arrivals[p.furthest].safest().moves.pattern(), nil
}

// leave tries the ways on from a block, and reports whether to go on.
func (p *planner) leave(block int) bool {
	width := p.width
	if !p.steers() { // with no strafing a take-off has few hops, so more take-offs are needed
		width *= 20
	}
	slab := p.site.Slabs[block]
	targets := []int{block + 1}
	if p.thorough && block > 0 && slab.Far-slab.Near > 2*chain.Overhang {
		targets = []int{block, block + 1}
	}
	if p.thorough && block+2 <= p.site.Last() {
		targets = append(targets, block+2)
	}
	for _, target := range targets {
		for _, from := range p.arrivals[block].pick(width) {
			if !p.progress(float64(p.furthest) / float64(len(p.arrivals))) {
				return false
			}
			if hop := from.chain.Hop(); hop.Number+p.site.Last()-target < link.MaxMoves {
				p.hop(from, target)
			}
		}
	}
	return true
}

func (p *planner) steers() bool {
	return p.scenario.Air != scenario.AirNone
}

// offer reports whether the take-off is still on the course.
func (p *planner) offer(t takeoff) bool {
	block := t.chain.Block()
	if _, err := t.chain.Summary(); err != nil || t.chain.Hop().FellShort || t.health <= 0 {
		return false
	}
	if block < p.site.Last() {
		t.outlook = p.outlook(&t.chain)
		t.worstOutlook = min(t.worstOutlook, t.outlook)
	}
	p.arrivals[block].add(t)
	p.furthest = max(p.furthest, block)
	return true
}

func (p *planner) noteFailure(from int, moves *history, shortBy float64) {
	if from > p.closestFrom || from == p.closestFrom && shortBy < p.closestShortBy {
		p.closest, p.closestFrom, p.closestShortBy = moves, from, shortBy
	}
}
