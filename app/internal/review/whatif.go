package review

import "math"

// WhatIf is what a clip's change does to its jump. The changed replay is set against the
// unchanged one, so that what both get wrong about the map cancels.
type WhatIf struct {
	Replay Replay // with the change

	Prestrafe, Launch Shift // units/s
	Cap               CapEffect
	Reach             Reach
	Units             float64 // how much Further or Shorter the jump goes, or how far if it Lands
	StandsEarly       bool    // only with the change does the recorded release of duck come in the air
	KeepsDuck         bool    // the change is of the duck's timing, and leaves alone the duck that the jump takes off in

	// The rest tells how far the unchanged replay can be trusted.
	Touched   bool    // a recorded frame that it covers is unexplained
	Strays    bool    // it is too far from the recording, or lands in another frame
	Deviation float64 // its greatest difference in horizontal velocity from the recording, in units/s; 0 if it Strays
}

// Shift is a figure without the change and with it.
type Shift struct {
	From, To float64
	Matters  bool // they differ by enough to tell
}

// CapEffect is the speed cap's hand in a changed jump. It is empty if the cap crops neither jump.
type CapEffect string

const (
	CapCrops      CapEffect = "crops"
	CapStillCrops CapEffect = "still"  // it crops both
	CapSpares     CapEffect = "spares" // it crops only the unchanged jump
)

// Reach compares a changed jump's distance with the unchanged one's.
type Reach string

const (
	NoJump  Reach = "none"   // the player is not on the ground in time
	Misses  Reach = "misses" // the recorded landing
	Lands   Reach = "lands"  // where the unchanged jump misses
	AsFar   Reach = "same"   // to a tenth of a unit
	Further Reach = "further"
	Shorter Reach = "shorter"
)

// mostDeviation is how far, in units/s, an unchanged replay may be from its recording.
const mostDeviation = 0.6

// WhatIf plays the change of a clip that is Replayable.
func (c *Clip) WhatIf() WhatIf {
	v, j := c.Review, c.Jump
	unchanged := v.replay(j, Change{})
	w := compareReplays(v.replay(j, c.Change), unchanged, j.Prestrafe)
	w.KeepsDuck = c.Change.What == ChangeDuck && v.takeoffDuckMs(j.Frame, j.Landing) > 0
	w.Touched = v.Totals(unchanged.First, j.Landing+1).Unexplained > 0
	if deviation := c.deviation(&unchanged); deviation > mostDeviation {
		w.Strays = true
	} else {
		w.Deviation = deviation
	}
	return w
}

func compareReplays(changed, unchanged Replay, recordedPrestrafe float64) WhatIf {
	const leastPrestrafeShift = 0.2 // units/s, over what a server cuts off
	w := WhatIf{Replay: changed}
	w.Prestrafe = Shift{unchanged.Prestrafe, changed.Prestrafe, math.Abs(changed.Prestrafe-unchanged.Prestrafe) >= leastPrestrafeShift}
	if math.Abs(unchanged.Prestrafe-recordedPrestrafe) <= mostDeviation {
		w.Prestrafe.From = recordedPrestrafe // the reader has seen this figure, of which the replay only has more digits
	}
	w.Launch = Shift{From: float64(unchanged.Jump.Launch), To: float64(changed.Jump.Launch)}
	w.Launch.Matters = tenths(w.Launch.From) != tenths(w.Launch.To)
	switch {
	case changed.Cropped && unchanged.Cropped:
		w.Cap = CapStillCrops
	case changed.Cropped:
		w.Cap = CapCrops
	case unchanged.Cropped:
		w.Cap = CapSpares
	}
	switch gain := changed.Distance - unchanged.Distance; {
	case changed.Jump.Launch == 0:
		w.Reach = NoJump
	case changed.Distance == 0:
		w.Reach = Misses
	case unchanged.Distance == 0:
		w.Reach, w.Units = Lands, changed.Distance
	case tenths(gain) == 0:
		w.Reach = AsFar
	case gain > 0:
		w.Reach, w.Units = Further, gain
	default:
		w.Reach, w.Units = Shorter, -gain
	}
	bothLand := changed.Distance > 0 && unchanged.Distance > 0
	w.StandsEarly = bothLand && changed.Run.LastHop().ReleasedEarly && !unchanged.Run.LastHop().ReleasedEarly
	return w
}

func tenths(x float64) float64 { return math.Round(10 * x) }

// deviation is infinite if the replay and the recording land in different frames.
func (c *Clip) deviation(unchanged *Replay) (most float64) {
	frames := unchanged.Run.Frames
	if unchanged.First+len(frames)-1 != c.Jump.Landing {
		return math.Inf(1)
	}
	for i := range frames {
		most = max(most, frames[i].State.Velocity.DistanceTo(c.Review.Notes[unchanged.First+i].Exact.Velocity))
	}
	return most
}
