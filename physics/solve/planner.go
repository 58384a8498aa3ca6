package solve

import (
	"math"
	"slices"

	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// care is how closely a stretch is explored.
type care struct {
	back      int     // blocks that the planner returns by, to take this care
	clearance float64 // units that landings keep from a block's ends
	width     int     // take-offs from each block whose hops are aimed
	thorough  bool    // more aims, more waits, walking off, double ducks, and hops along a block or over one
	spots     int     // further take-offs, from all along each block
}

// cares are tried in turn, so an easy row gets a plan with room for error.
var cares = []care{
	{clearance: 8, width: 2},
	{back: 3, clearance: 0.25, width: 3},
	{back: 1, clearance: 0.25, width: 8, thorough: true},
	{back: 2, clearance: 0.25, width: 8, thorough: true, spots: 24},
	{back: 4, clearance: 0.25, width: 12, thorough: true, spots: 64},
}

// planner goes from block to block with a few take-offs from each. When no hop reaches the next block, the planner
// returns some blocks and goes over them with the next care. So its time grows only with the number of blocks.
type planner struct {
	care
	scenario   *scenario.Scenario
	leadIn     link.Pattern
	techniques []link.Technique
	progress   func(done float64) bool

	arrivals  []beam // for each block
	furthest  int
	tried     set[trial] // thoroughly, which going back need not repeat
	cancelled bool

	// The attempt that came closest, from the furthest block:
	closest        *history
	closestFrom    int
	closestShortBy float64
}

type trial struct {
	from   *takeoff
	target int
	aimed  bool
}

func (p *planner) plan() (link.Pattern, error) {
	p.arrivals = make([]beam, blockCount(p.scenario)+1)
	first := p.startFor(link.Move{Technique: link.Normal})
	p.closest, p.closestShortBy = &history{link.Move{Technique: p.techniques[0]}, first.moves}, math.Inf(1)
	p.offer(first)

	mostBack := cares[len(cares)-1].back
	for block, careIndex, stuck := 0, 0, 0; p.furthest < p.last(); {
		p.care = cares[careIndex]
		p.leave(block)
		switch {
		case p.cancelled:
			return nil, ErrCancelled
		case p.furthest > block:
			block++
			if block > stuck {
				careIndex = min(careIndex, 1)
			}
			if block > mostBack {
				p.arrivals[block-mostBack-1] = beam{}
			}
		case careIndex == len(cares)-1 || p.thorough && horizon(*p.scenario) <= block:
			return p.closest.pattern(), nil
		default:
			careIndex++
			stuck, block = block, max(block-cares[careIndex].back, 0)
		}
	}
	return p.arrivals[p.furthest].safest().moves.pattern(), nil
}

// startFor plays the double ducks that belong to the start. Where the edge then lies depends on the move that leaves it.
func (p *planner) startFor(first link.Move) *takeoff {
	s, moves := *p.scenario, slices.Concat(p.leadIn, link.Pattern{first})
	s.Pattern = moves.String()
	start, _ := scenario.NewChain(s) // it is valid with any pattern
	t := takeoff{chain: start, health: run.FullHealth, early: first.Early, worstOutlook: math.Inf(1)}
	for i, move := range p.leadIn {
		chain.Play(&t.chain, moves, i)
		t.moves = &history{move, t.moves}
	}
	return &t
}

// leave tries the ways on from a block.
func (p *planner) leave(block int) {
	width, arrivals := p.width, &p.arrivals[block]
	if !p.steers() { // with no strafing a take-off has few hops, so more take-offs are needed
		width *= 20
	}
	if p.thorough && block > 0 {
		p.follow(arrivals.pick(p.width), block, p.hopAlong)
	}
	if p.spots > 0 && block > 0 {
		p.follow(arrivals.atEachSpot(p.spots, (*takeoff).speed), block, p.hopUnaimed)
		p.follow(arrivals.atEachSpot(p.spots, (*takeoff).standingSpeed), block, p.hopUnaimed)
		p.follow(arrivals.atEachSpot(p.spots/8, (*takeoff).speed), block, p.hopAlong)
	}
	p.follow(arrivals.pick(width), block+1, p.hop)
	if p.spots > 0 {
		p.follow(arrivals.atEachSpot(p.spots, jumpWorth), block+1, p.hopUnaimed)
	}
	if p.spots > 0 && block == 0 {
		p.follow(p.earlyStarts(), 1, p.hopUnaimed)
	}
	if p.thorough && block+2 <= p.last() {
		p.follow(arrivals.pick(width), block+2, p.hopOver)
	}
}

func (p *planner) follow(takeoffs []*takeoff, target int, hop func(from *takeoff, target int)) {
	for _, from := range takeoffs {
		p.cancelled = p.cancelled || !p.progress(float64(p.furthest)/float64(len(p.arrivals)))
		if !p.cancelled && from.chain.Hop().Number+p.last()-target < link.MaxMoves {
			hop(from, target)
		}
	}
}

func (p *planner) last() int { return len(p.arrivals) - 1 }

func (p *planner) steers() bool { return p.scenario.Air != scenario.AirNone }

func (p *planner) atStart(t *takeoff) bool { return t.chain.Hop().Number == len(p.leadIn) }

// offer reports whether the take-off is still on the course.
func (p *planner) offer(t *takeoff) bool {
	block := t.chain.Block()
	if _, err := t.chain.Summary(); err != nil || t.chain.Hop().FellShort || t.health <= 0 {
		return false
	}
	t.footing = footing{int(t.room()), int(t.speed() / 4), int(t.chain.State().Stamina / 25)}
	rated := *t
	if block < p.last() {
		rated.outlook = p.outlook(t)
		rated.worstOutlook = min(t.worstOutlook, rated.outlook)
	}
	p.arrivals[block].add(&rated)
	p.furthest = max(p.furthest, block)
	return true
}

func (p *planner) noteFailure(from int, moves *history, shortBy float64) {
	if from > p.closestFrom || from == p.closestFrom && shortBy < p.closestShortBy {
		p.closest, p.closestFrom, p.closestShortBy = moves, from, shortBy
	}
}
