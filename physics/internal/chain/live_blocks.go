package chain

import (
	"fuser2/physics"
	"fuser2/physics/run"
)

// liveFlight measures a live run's flight over a course as it goes. It cannot be flown again, as its keys came from outside.
type liveFlight struct {
	ranOff  bool // it began with no jump or double duck
	ahead   int  // the first block that it has not come to, which may be one past the last
	stopped bool // by that block's side
	glide   Glide
}

// watchFlight follows a frame on a course that began or ended in the air.
func (l *Live) watchFlight(before *physics.State) {
	c, f := &l.chain, &l.flight
	now, report := &c.player.State, &c.player.Report
	if tookOff := report.Jumped || report.DoubleDucked; tookOff || before.OnGround {
		*f = liveFlight{ranOff: !tookOff}
	}
	if ahead := c.site.behind(float64(now.Origin.X)) + 1; ahead != f.ahead {
		*f = liveFlight{ranOff: f.ranOff, ahead: ahead, glide: Glide{Peak: now.Feet()}}
	}
	level := c.site.Slabs[min(f.ahead, c.site.Last())].Top
	f.glide.Peak = max(f.glide.Peak, now.Feet())
	f.stopped = f.stopped || !f.glide.Clears && report.Budget.Collision < 0
	if meter := c.meter; now.Velocity.Z <= 0 && now.Feet() < level {
		f.glide.pass(level, before, now, &meter)
	}
}

// standOn notes the block under a player whose feet are on the ground, or how they have come to be in the pit.
func (l *Live) standOn(state *physics.State) {
	c := &l.chain
	if c.site == nil || l.inPit {
		return
	}
	if under := c.site.under(state); under >= 0 {
		c.block, c.meter.Hop.Block = under, under
		return
	}
	l.inPit = true
	switch f, last := &l.flight, c.site.Last(); {
	case c.isAside():
		c.miss(run.Aside, c.block, 0)
	case f.ranOff:
		c.miss(run.RanOff, c.block, 0)
	case f.ahead > last:
		c.miss(run.Long, last, f.glide.X-c.site.Slabs[last].Far-Overhang)
	case f.stopped && f.glide.Clears:
		c.miss(run.Wall, f.ahead, 0)
	default:
		c.missAhead(f.ahead, f.glide)
	}
}
