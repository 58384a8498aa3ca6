package chain

import "fuser2/physics"

// jumpbugs reports whether the hop ends here, because it is meant to end in a jumpbug and the coming frame can be one.
func (c *Chain) jumpbugs() bool {
	if !c.player.State.Ducked || c.player.State.Velocity.Z > 0 || c.site == nil && !c.floor.moved {
		return false
	}
	trial := c.player
	trial.Begin(physics.Command{Msec: 1, Jump: true})
	if !trial.Report.Jumped {
		return false
	}
	if c.site != nil {
		under := c.site.under(&trial.State)
		if under < 0 || under == c.site.Last() { // no hop follows in the pit, or on the last block
			return false
		}
		c.block, c.meter.Hop.Block = under, under
	}
	c.meter.EndForJumpbug(&c.player.State)
	return true
}
