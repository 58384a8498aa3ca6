package chain

import (
	"math"

	"fuser2/internal/run"
	"fuser2/internal/strategy"
	"fuser2/physics"
)

// Leap is a hop over a pit, measured as jumpstats plugins do.
type Leap struct {
	Hop    run.Hop
	Clears bool    // the feet got as high as the far side
	Frames float64 // until the feet crossed the far side's height, on the way down
	Gap    float64 // units covered by then, plus the body's width
	DuckMs int     // the elapsed time at which duck went down, for a ducked landing
}

// Leap tries the next hop over a pit whose far side is rise units higher.
func (c *Chain) Leap(technique strategy.Technique, rise float64, landDucked bool) Leap {
	level, duck := c.Ground()+rise, c.pilot.KeepsDuck()
	trial := c.Toward(level)
	p := &trial.player
	trial.launch(strategy.Move{Technique: technique}, strategy.End)
	trial.pilot.HoldDuck(duck)
	p.Floor = math.Inf(-1)

	var leap Leap
	for ; trial.meter.Hop.Airborne && !trial.tooLong(); leap.Frames++ {
		before := trial
		leap.Clears = leap.Clears || p.State.Velocity.Z <= 0 && p.State.Feet() >= level
		trial.frame()
		falling := p.State.Velocity.Z <= 0
		if landDucked && !duck && falling && p.State.Feet() < level+physics.GroundReach {
			trial, duck, leap.DuckMs = before, true, before.pilot.ElapsedMs()
			trial.pilot.HoldDuck(true)
			trial.frame()
		}
		if falling && p.State.Feet() < level {
			leap.cross(&before, &trial, level)
			break
		}
	}
	leap.Hop = trial.meter.Hop
	return leap
}

// cross interpolates within the frame in which the feet passed the level.
func (l *Leap) cross(before, after *Chain, level float64) {
	before.meter.Settle(&before.player.State)
	after.meter.Settle(&after.player.State)
	if !l.Clears {
		l.Frames = 0
		return
	}
	from, to := &before.player.State, &after.player.State
	share := 1 - (level-to.Feet())/(float64(from.Origin.Z)-float64(to.Origin.Z))
	near, far := before.meter.Hop.Distance, after.meter.Hop.Distance
	l.Frames += 1 + share // the take-off's frame counts too
	l.Gap = near + float64((far-near)*share) + physics.BodyWidth
}
