package solve

import (
	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
	"fuser2/physics/scenario"
)

// candidate is a chain over a floor, at a landing.
type candidate struct {
	chain   chain.Chain
	earlier *history
	move    link.Move // the latest hop's; Fog is 0 while still open
	value   float64   // of the goal, once the chain has ended
}

func (c *candidate) moves() link.Pattern {
	last := history{link.Move{Technique: c.move.Technique, Fog: max(c.move.Fog, 1)}, c.earlier}
	return last.pattern()
}

func (c *candidate) hopsMade() int {
	hop := c.chain.Hop()
	if hop.FellShort {
		return hop.Number - 1
	}
	return hop.Number
}

func (c *candidate) beats(other *candidate) bool {
	const tie = 1e-9
	if made, others := c.hopsMade(), other.hopsMade(); made != others {
		return made > others
	}
	return c.value > other.value+tie
}

// search grows every chain by a hop at a time. Chains stay in the order of
// their patterns, n before s and low fog first, so the first of equals wins.
type search struct {
	hops       int
	goal       Goal
	techniques []link.Technique
	holdsBack  bool // under the cap, so a flight depends on the ground frames after it
	prunes     bool
	progress   func(done float64) bool

	best *candidate
}

func (s *search) run(start chain.Chain) (*candidate, error) {
	landed := s.fly(nil, &start, nil)
	var recycled []candidate
	for hop := 1; hop < s.hops; hop++ {
		if s.prunes {
			landed = prune(landed, s.goal, s.hops-hop)
		}
		grown := recycled[:0]
		for i := range landed {
			if !s.progress((float64(hop) + float64(i)/float64(len(landed))) / float64(s.hops)) {
				return nil, ErrCancelled
			}
			grown = s.grow(grown, &landed[i])
		}
		landed, recycled = grown, landed
	}
	if s.best == nil {
		return nil, scenario.ErrTooLong
	}
	return s.best, nil
}

// grow adds every way to wait and then hop again.
func (s *search) grow(into []candidate, from *candidate) []candidate {
	for _, fog := range fewFogs {
		if from.move.Fog != 0 && from.move.Fog != fog {
			continue
		}
		move := link.Move{Technique: from.move.Technique, Fog: fog}
		waited := from.chain
		waited.Wait(move, link.Normal) // a standup starts the same way
		into = s.fly(into, &waited, &history{move, from.earlier})
	}
	return into
}

// fly adds every next hop. Chains that end are judged at once, not added.
func (s *search) fly(into []candidate, from *chain.Chain, earlier *history) []candidate {
	next, fogs := link.Normal, []int{0}
	if from.Hop().Number+1 == s.hops {
		next = link.End
	} else if s.holdsBack {
		fogs = fewFogs
	}
	for _, technique := range s.techniques {
		for _, fog := range fogs {
			c := candidate{chain: *from, earlier: earlier, move: link.Move{Technique: technique, Fog: fog}}
			c.chain.Fly(c.move, next)
			if next == link.End || c.chain.Stopped() {
				s.judge(c)
			} else {
				into = append(into, c)
			}
		}
	}
	return into
}

func (s *search) judge(c candidate) {
	c.chain.Wait(c.move, link.End)
	summary, err := c.chain.Summary()
	c.value = s.goal.Of(summary)
	if err == nil && (s.best == nil || c.beats(s.best)) {
		s.best = new(c)
	}
}

// lateCosts replays a pattern once for each jump, with that jump a frame later than the player meant it.
func lateCosts(onTime chain.Chain, best *candidate, goal Goal) []float64 {
	moves := best.moves()
	costs := make([]float64, len(moves))
	for i := range len(moves) - 1 {
		chain.Play(&onTime, moves, i)
		late := onTime
		late.Wait(link.Move{Fog: onTime.Hop().GroundFrames + 2}, moves.After(i))
		for j := i + 1; j < len(moves) && !late.Stopped(); j++ {
			chain.Play(&late, moves, j)
		}
		if summary, err := late.Summary(); err == nil {
			costs[i+1] = best.value - goal.Of(summary)
		}
	}
	return costs
}
