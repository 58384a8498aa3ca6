package route

import (
	"math"
	"slices"

	"fuser2/internal/chain"
	"fuser2/internal/course"
	"fuser2/internal/strategy"
	"fuser2/physics/scenario"
)

// node is a player about to take off, or one who has arrived.
type node struct {
	chain  chain.Chain
	moves  *history
	health float64
	spare  float64 // the outlook for the next block
	least  float64 // of the outlooks so far
}

// history is a list of moves, latest first, whose tail is shared between nodes.
type history struct {
	move    strategy.Move
	earlier *history
}

func (h *history) pattern() (pattern strategy.Pattern) {
	for ; h != nil; h = h.earlier {
		pattern = append(pattern, h.move)
	}
	slices.Reverse(pattern)
	return pattern
}

// care is how closely a stretch is searched.
type care struct {
	clearance float64 // units that landings keep from a block's ends
	width     int     // take-offs that are followed from each block
	thorough  bool    // more spots to land on, more waits, and hops along a block
}

// cares are tried in turn, so an easy row gets a plan with room for error.
var cares = []care{{8, 2, false}, {0.25, 3, false}, {0.25, 12, true}}

// search goes from block to block with a few take-offs. Where it is stuck it goes
// back some blocks and takes more care, so its time grows with the number of blocks.
type search struct {
	care
	scenario   *scenario.Scenario
	techniques []strategy.Technique
	progress   func(done float64) bool

	site     *course.Site
	arrivals []beam // for each block
	furthest int

	// The attempt that came closest, from the furthest block:
	closest        *history
	closestFrom    int
	closestShortBy float64
}

func newSearch(s *scenario.Scenario, techniques []strategy.Technique, progress func(float64) bool) *search {
	return &search{scenario: s, techniques: techniques, progress: progress, closestShortBy: math.Inf(1)}
}

func (s *search) run(start chain.Chain, leadIn strategy.Pattern) (strategy.Pattern, error) {
	const backBlocks = 3
	s.site = start.Plan().Site()
	s.arrivals = make([]beam, len(s.site.Slabs))
	first := node{chain: start, health: 100, least: math.Inf(1)}
	for i, move := range leadIn {
		next := append(leadIn, strategy.Move{Technique: strategy.Normal}).After(i)
		first.chain.Fly(move, next)
		first.chain.Wait(move, next)
		first.moves = &history{move, first.moves}
	}
	s.closest = &history{strategy.Move{Technique: s.techniques[0]}, first.moves}
	s.offer(first)

	for block, level, stuck := 0, 0, 0; s.furthest < s.site.Last(); {
		if s.care = cares[level]; !s.leave(block) {
			return nil, ErrCancelled
		}
		switch {
		case s.furthest > block:
			if block++; block > stuck {
				level = min(level, 1)
			}
			if block > backBlocks {
				s.arrivals[block-backBlocks-1] = beam{}
			}
		case level == len(cares)-1:
			return s.closest.pattern(), nil
		default:
			level, stuck, block = level+1, block, max(block-backBlocks, 0)
		}
	}
	return s.arrivals[s.furthest].safest().moves.pattern(), nil
}

// leave tries the ways on from a block, and reports whether to go on.
func (s *search) leave(block int) bool {
	width := s.width
	if !s.steers() { // it has few ways from each take-off, and needs just the right one
		width *= 20
	}
	slab := s.site.Slabs[block]
	targets := []int{block + 1}
	if s.thorough && block > 0 && slab.Far-slab.Near > 2*course.Overhang {
		targets = []int{block, block + 1}
	}
	if s.thorough && block+2 <= s.site.Last() {
		targets = append(targets, block+2)
	}
	for _, target := range targets {
		for _, from := range s.arrivals[block].pick(width) {
			if !s.progress(float64(s.furthest) / float64(len(s.arrivals))) {
				return false
			}
			if hop := from.chain.Hop(); hop.Number+s.site.Last()-target < strategy.MaxMoves {
				s.hop(from, target)
			}
		}
	}
	return true
}

func (s *search) steers() bool {
	return s.scenario.Air != scenario.AirNone
}

// offer reports whether the node is still on the course.
func (s *search) offer(n node) bool {
	block := n.chain.Block()
	if _, err := n.chain.Summary(); err != nil || n.chain.Hop().FellShort || n.health <= 0 {
		return false
	}
	if block < s.site.Last() {
		n.spare = s.outlook(&n.chain)
		n.least = min(n.least, n.spare)
	}
	s.arrivals[block].add(n)
	s.furthest = max(s.furthest, block)
	return true
}

func (s *search) noteFailure(from int, moves *history, shortBy float64) {
	if from > s.closestFrom || from == s.closestFrom && shortBy < s.closestShortBy {
		s.closest, s.closestFrom, s.closestShortBy = moves, from, shortBy
	}
}
