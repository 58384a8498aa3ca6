package scenario

import (
	"math"

	"fuser2/physics"
)

// Leap is a hop over a pit, measured as jumpstats plugins do.
type Leap struct {
	Hop    Hop     // only the take-off's fields and Height are set
	Clears bool    // the feet got as high as the far side
	Frames float64 // until the feet crossed the far side's height, on the way down
	Gap    float64 // units covered by then, plus the body's width
	// DuckMs is the elapsed time at which duck went down, for a ducked landing.
	DuckMs int
}

// Leap tries the next hop over a pit whose far side is rise units higher, and
// leaves the chain as it was. A ducked landing ducks as late as would also work
// over a level floor, because a duck weakens strafing.
func (c *Chain) Leap(technique Technique, rise float64, landDucked bool) Leap {
	trial := c.trial()
	trial.holdSpeed = math.Inf(1)
	p := &trial.player
	level := p.Floor + rise
	f := trial.takeOff(technique)
	p.Floor = math.Inf(-1)

	var leap Leap
	for duck := trial.keepDuck; !trial.tooLong(); leap.Frames++ {
		before := trial
		leap.Clears = leap.Clears || p.State.Velocity.Z <= 0 && p.State.Feet() >= level
		trial.frame(keys{duck: duck}, trial.airSteering())
		falling := p.State.Velocity.Z <= 0
		if landDucked && !duck && falling && p.State.Feet() < level+physics.GroundReach {
			trial, duck, leap.DuckMs = before, true, before.elapsedMs
			trial.frame(keys{duck: true}, trial.airSteering())
		}
		f.peak = max(f.peak, p.State.Origin.Z)
		if falling && p.State.Feet() < level {
			leap.cross(f.from, before.player.State.Origin, &p.State, level)
			break
		}
	}
	leap.Hop = trial.hop
	leap.Hop.Height = float64(f.peak) - float64(f.from.Z)
	return leap
}

// cross interpolates within the frame in which the feet passed the level.
func (l *Leap) cross(takeoff, before physics.Vector, after *physics.State, level float64) {
	if !l.Clears {
		l.Frames = 0
		return
	}
	share := 1 - (level-after.Feet())/(float64(before.Z)-float64(after.Origin.Z))
	near, far := horizontalDistance(takeoff, before), horizontalDistance(takeoff, after.Origin)
	l.Frames += 1 + share // the take-off's frame counts too
	l.Gap = near + float64((far-near)*share) + physics.BodyWidth
}
