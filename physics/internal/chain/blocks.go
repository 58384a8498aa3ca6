package chain

import (
	"math"

	"fuser2/physics/link"
	"fuser2/physics/run"
)

// Block is the one that the player last stood on. The starting one is 0.
func (c *Chain) Block() int { return c.block }

func (c *Chain) finished() bool {
	return c.site != nil && c.block == c.site.Last()
}

// aimedAt is the block that a hop is taken to be meant for.
func (c *Chain) aimedAt(technique link.Technique) int {
	if technique == link.DoubleDuck {
		return c.block
	}
	return min(c.block+1, c.site.Last())
}

// flyOverBlocks follows a take-off.
func (c *Chain) flyOverBlocks() {
	from := c.trial()
	for c.airborne() {
		if c.seeksJumpbug && c.jumpbugs() {
			return
		}
		if c.player.Report.Budget.Collision < 0 && c.player.State.Velocity.Z > 0 {
			c.pilot.Lean()
			from = c.trial() // the flight before the wall says nothing of the one after it
		}
		c.frame()
	}
	if c.noteBlock() {
		return
	}
	switch hop := &c.meter.Hop; {
	case hop.AirFrames == 0 && hop.Technique == link.DoubleDuck.Letter():
		c.miss(run.RanOff, c.block, 0) // the frame that pressed duck took the player over the edge
	case c.isAside():
		c.miss(run.Aside, c.block, 0)
	default:
		c.explainMiss(&from)
	}
}

func (c *Chain) isAside() bool {
	return math.Abs(float64(c.player.State.Origin.Y)) >= halfWidth+Overhang
}

// noteBlock records the block that a player on the ground stands on, and reports whether there is one.
func (c *Chain) noteBlock() bool {
	under := c.site.under(&c.player.State)
	if under >= 0 {
		c.block, c.meter.Hop.Block = under, under
	}
	return under >= 0
}

func (c *Chain) miss(how run.Miss, block int, by float64) {
	hop := &c.meter.Hop
	hop.FellShort, hop.Miss, hop.Block, hop.ShortBy = true, how, block, max(by, 0)
}

// explainMiss flies again with no blocks in the way, to see by how much the
// flight missed the block before its place in the pit, or the one after it.
func (c *Chain) explainMiss(from *Chain) {
	before := max(c.site.behind(float64(c.player.State.Origin.X)), c.block)
	if before < c.site.Last() {
		c.missAhead(before+1, from.glide(c.site.Slabs[before+1].Top))
	}
	if slab := &c.site.Slabs[before]; before > c.block {
		over := from.glide(slab.Top).downX - slab.Far - Overhang
		if hop := &c.meter.Hop; before == c.site.Last() || hop.Miss == run.Short && over < hop.ShortBy {
			c.miss(run.Long, before, over)
		}
	}
}

// missAhead notes how a flight fails to get onto a block that it ends before.
func (c *Chain) missAhead(block int, flight Glide) {
	switch slab := &c.site.Slabs[block]; {
	case !flight.Clears:
		c.miss(run.Low, block, slab.Top-flight.Peak)
	case flight.X+Overhang < slab.Near:
		c.miss(run.Short, block, slab.Near-Overhang-flight.X)
	default:
		c.miss(run.Wall, block, 0)
	}
}

// waitOnBlocks is Wait on a course, where the player may run off an edge.
func (c *Chain) waitOnBlocks(made link.Move, next link.Technique) {
	if next == link.End && !c.finished() && !c.Stopped() {
		last := c.site.Last()
		c.miss(run.Unfinished, last, c.site.Slabs[last].Near-Overhang-float64(c.player.State.Origin.X))
	}
	toEdge := made.ToEdge || next == link.WalkOff
	runsOn := func() bool { return toEdge && c.player.State.Velocity.X > 0 && c.staysOn() }
	for !c.Stopped() && !c.finished() && (!c.pilot.Ready(&c.player, made, next) || runsOn()) {
		c.frame()
		if c.player.State.OnGround && !c.noteBlock() {
			c.miss(run.RanOff, c.block, 0)
		}
	}
	if c.finished() {
		c.pilot.Land(&c.player.State, link.End)
		c.runTail()
		c.ended = true
	}
}

// staysOn reports whether another frame on the ground would end short of the block's lip.
func (c *Chain) staysOn() bool {
	lip, state := c.site.Lip(c.block), &c.player.State
	longestStep := (state.Speed() + 2*c.setup.Settings.MaxSpeed) * 2 / c.setup.Style.FPS
	if float64(state.Origin.X)+longestStep < lip {
		return true
	}
	const clearOfCorner = 1.0 / 16 // units: nearer, the game's answer depends on how the map was compiled
	trial := c.trial()
	trial.frame()
	return trial.player.State.OnGround && float64(trial.player.State.Origin.X) < lip-clearOfCorner
}
