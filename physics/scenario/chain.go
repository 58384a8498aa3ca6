package scenario

import (
	"fuser2/internal/chain"
	"fuser2/internal/strategy"
)

// Chain is a run in progress, made a hop at a time: Fly, then Wait. Copy it to
// try different ways to go on, as a search does.
type Chain chain.Chain

func (c *Chain) inner() *chain.Chain { return (*chain.Chain)(c) }

// NewChain returns a chain before its first hop, or an error if a field of the
// scenario is outside its range.
func NewChain(s Scenario) (Chain, error) {
	if err := s.validate(); err != nil {
		return Chain{}, err
	}
	return Chain(chain.New(s.plan(), nil)), nil
}

// Fly makes the next hop, from its take-off to its landing. Only AirCap looks
// at the move's Fog and at next, to know how fast it may get.
func (c *Chain) Fly(move Move, next Technique) { c.inner().Fly(move.inner(), strategy.Technique(next)) }

// Wait runs the frames from a landing up to the next hop, or the tail if next
// is End. It does nothing once the chain has stopped.
func (c *Chain) Wait(move Move, next Technique) {
	c.inner().Wait(move.inner(), strategy.Technique(next))
}

// Hop describes the latest hop so far.
func (c *Chain) Hop() Hop { return Hop(c.inner().Hop()) }

// Stopped reports whether the run cannot go on: a hop missed, the course is done, or it is too long.
func (c *Chain) Stopped() bool { return c.inner().Stopped() }

// Summary describes the run so far. Its only error is ErrTooLong.
func (c *Chain) Summary() (Summary, error) {
	summary, err := c.inner().Summary()
	return Summary(summary), err
}

// Leap is a hop over a pit, measured as jumpstats plugins do.
type Leap struct {
	Hop    Hop     // it has not landed, so the landing's fields are not set
	Clears bool    // the feet got as high as the far side
	Frames float64 // until the feet crossed the far side's height, on the way down
	Gap    float64 // units covered by then, plus the body's width
	DuckMs int     // the elapsed time at which duck went down, for a ducked landing
}

// Leap tries the next hop over a pit whose far side is rise units higher, and
// leaves the chain as it was. A ducked landing ducks as late as would also work
// over a level floor, because a duck weakens strafing.
func (c *Chain) Leap(technique Technique, rise float64, landDucked bool) Leap {
	l := c.inner().Leap(strategy.Technique(technique), rise, landDucked)
	return Leap{Hop(l.Hop), l.Clears, l.Frames, l.Gap, l.DuckMs}
}
