package scenario

// Wait runs the frames from a landing up to the next hop, or the tail if next
// is End. It does nothing once the chain has stopped.
func (c *Chain) Wait(step Step, next Technique) {
	c.keepDuck = c.technique == StayDucked && c.player.State.Ducked && next.Ducks()
	if next == End {
		for landedMs := c.gameMs; float64(c.gameMs-landedMs) < c.scenario.Tail && !c.Stopped(); {
			c.waitFrame()
		}
		return
	}
	fog := step.Fog
	if fog == 0 {
		fog = c.scenario.Fog
	}
	for !c.Stopped() && !c.ready(fog, next) {
		c.waitFrame()
	}
}

// ready reports whether the coming frame is the next hop's first.
func (c *Chain) ready(fog int, next Technique) bool {
	state := &c.player.State
	switch {
	case !state.OnGround, c.hop.GroundFrames+1 < fog, float64(c.elapsedMs) < c.scenario.Interval:
		return false
	case state.Ducking: // letting go will lift the player before a jump could happen
		return false
	case next == Tap: // needs a fresh press, standing
		return !state.Ducked && !state.DuckHeld
	default:
		return !state.JumpHeld
	}
}

func (c *Chain) waitFrame() {
	if !c.player.State.OnGround { // thrown up by a double duck
		c.frame(keys{duck: c.ducksInAir()}, c.airSteering())
		return
	}
	c.frame(keys{duck: c.keepDuck}, c.groundSteering())
	c.hop.GroundFrames++
	c.hop.DoubleDucked = c.hop.DoubleDucked || c.player.Report.DoubleDucked
}
