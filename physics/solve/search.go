package solve

import (
	"fuser2/physics/scenario"
)

// node is a chain at a landing.
type node struct {
	chain   scenario.Chain
	earlier *history
	move    scenario.Move // the latest hop's; Fog is 0 while still open
	value   float64       // of the goal, once the chain has ended
}

func (n *node) moves() []scenario.Move {
	last := history{scenario.Move{Technique: n.move.Technique, Fog: max(n.move.Fog, 1)}, n.earlier}
	return last.pattern()
}

func (n *node) pattern() string {
	return scenario.FormatPattern(n.moves())
}

func (n *node) hopsMade() int {
	hop := n.chain.Hop()
	if hop.FellShort {
		return hop.Number - 1
	}
	return hop.Number
}

func (n *node) beats(other *node) bool {
	const tie = 1e-9
	if made, others := n.hopsMade(), other.hopsMade(); made != others {
		return made > others
	}
	return n.value > other.value+tie
}

// search grows every chain by a hop at a time. Chains stay in the order of
// their patterns, n before s and low fog first, so the first of equals wins.
type search struct {
	hops       int
	goal       Goal
	techniques []scenario.Technique
	plansAhead bool // a flight depends on the ground frames after it
	prunes     bool
	progress   func(done float64) bool

	best *node
}

var fogs = []int{1, 2, 3}

func (s *search) run(start scenario.Chain) (*node, error) {
	landed := s.fly(nil, &start, nil)
	var spare []node
	for hop := 1; hop < s.hops; hop++ {
		if s.prunes {
			landed = prune(landed, s.goal, s.hops-hop)
		}
		grown := spare[:0]
		for i := range landed {
			if !s.progress((float64(hop) + float64(i)/float64(len(landed))) / float64(s.hops)) {
				return nil, ErrCancelled
			}
			grown = s.grow(grown, &landed[i])
		}
		landed, spare = grown, landed
	}
	if s.best == nil {
		return nil, scenario.ErrTooLong
	}
	return s.best, nil
}

// grow adds every way to wait and then hop again.
func (s *search) grow(into []node, from *node) []node {
	for _, fog := range fogs {
		if from.move.Fog != 0 && from.move.Fog != fog {
			continue
		}
		move := scenario.Move{Technique: from.move.Technique, Fog: fog}
		chain := from.chain
		chain.Wait(move, scenario.Normal) // a standup starts the same way
		into = s.fly(into, &chain, &history{move, from.earlier})
	}
	return into
}

// fly adds every next hop. Chains that end are judged at once, not added.
func (s *search) fly(into []node, from *scenario.Chain, earlier *history) []node {
	next, plans := scenario.Normal, []int{0}
	if from.Hop().Number+1 == s.hops {
		next = scenario.End
	} else if s.plansAhead {
		plans = fogs
	}
	for _, technique := range s.techniques {
		for _, fog := range plans {
			n := node{chain: *from, earlier: earlier, move: scenario.Move{Technique: technique, Fog: fog}}
			n.chain.Fly(n.move, next)
			if next == scenario.End || n.chain.Stopped() {
				s.judge(n)
			} else {
				into = append(into, n)
			}
		}
	}
	return into
}

func (s *search) judge(n node) {
	n.chain.Wait(n.move, scenario.End)
	summary, err := n.chain.Summary()
	n.value = s.goal.Of(summary)
	if err == nil && (s.best == nil || n.beats(s.best)) {
		winner := n
		s.best = &winner
	}
}
