package chain

import (
	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/run"
)

// Leap is a hop over a pit, measured as jumpstats plugins do.
type Leap struct {
	Hop    run.Hop // it has not landed, so the landing's fields are not set
	Clears bool    // the feet got as high as the far side
	Frames float64 // until the feet crossed the far side's height, on the way down
	Gap    float64 // units covered by then, plus the body's width
	DuckMs int     // the elapsed time at which duck went down, for a ducked landing
}

// Leap tries the next hop over a pit whose far side is rise units higher, and leaves the chain as it was.
// A ducked landing ducks at LateDuckMs, as would also work over a level floor.
func (c *Chain) Leap(technique link.Technique, rise float64, landDucked bool) Leap {
	level := c.Ground() + rise
	trial := c.Toward(level)
	trial.launch(link.Move{Technique: technique}, link.End)
	leap := Leap{Hop: trial.meter.Hop}
	if !leap.Hop.Airborne {
		return leap
	}
	trial.pilot.HoldDuck(c.pilot.KeepsDuck())
	if landDucked && !c.pilot.KeepsDuck() {
		leap.DuckMs = c.LateDuckMs(technique, level)
		trial.pilot.DuckAt(leap.DuckMs)
	}
	g := trial.glide(level)
	leap.Hop, leap.Clears, leap.Frames, leap.Gap = g.hop, g.Clears, g.Frames, g.Gap()
	return leap
}

// Gap is the Travel plus the body's width, or 0 if the far side is too high.
func (g Glide) Gap() float64 {
	if !g.Clears {
		return 0
	}
	return g.Travel + physics.BodyWidth
}
