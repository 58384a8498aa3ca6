package review

import (
	"math"

	"fuser2/physics"
)

// WhatIf is what a clip's change does to its jump. The changed replay is set against the
// unchanged one, so that what both get wrong about the map cancels.
type WhatIf struct {
	Replay Replay // with the change; empty if only a map that is not here could play it

	Prestrafe, Launch Shift // units/s
	Cap               CapEffect
	Reach             Reach
	Units             float64 // how much Further or Shorter the jump goes, or how far if it Lands
	StandsEarly       bool    // only with the change does the recorded release of duck come in the air
	KeepsDuck         bool    // the change is of the duck's timing, and leaves alone the duck that the jump takes off in

	OnMap      bool // it was played there, now or by whoever made the link
	Relayed    bool // it was the latter
	MapLeftOut bool // the jump's figures come from a map, but this replay had none
	Block      BlockEffect
	Met        physics.Feature // the first that the changed jump meets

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

// BlockEffect is what a change does to the landing on the block that a jump is for. It is empty if the map shows none.
type BlockEffect string

const (
	MakesBlock  BlockEffect = "makes" // which the unchanged jump misses
	LosesBlock  BlockEffect = "loses"
	KeepsBlock  BlockEffect = "keeps"
	StillMisses BlockEffect = "misses"
)

// WhatIf plays the change of a clip that is Replayable.
func (c *Clip) WhatIf() WhatIf {
	v, j := c.Review, c.Jump
	if plain := c.playable(); plain != c {
		w := plain.WhatIf()
		w.MapLeftOut = true
		return w
	}
	t, replay := c.try()
	if v.found.has(c.Change) {
		const alike = 0.5 // units
		t = v.found.Trial
		if math.Abs(replay.Distance-t.Changed.Distance) > alike || t.Changed.Met != physics.NoFeature {
			replay = Replay{} // without the map it takes another way, which must not be drawn
		}
	}
	w := compareOutcomes(t.Changed, t.Unchanged, j.Prestrafe)
	w.Replay, w.Relayed, w.Met = replay, v.found.has(c.Change), t.Changed.Met
	w.OnMap, w.MapLeftOut = v.Map != nil || w.Relayed, v.found != nil && !w.Relayed
	w.KeepsDuck = c.Change.What == ChangeDuck && v.takeoffDuckMs(j.Frame, j.Landing) > 0
	w.Touched, w.Strays, w.Deviation = t.Touched, t.Strays, t.Deviation
	if gap, _ := v.GapOf(j); w.OnMap && gap.Block > 0 && t.Changed.TakesOff {
		w.Block = blockEffect(gap.Made, t.Changed.MakesBlock)
	}
	return w
}

func blockEffect(made, makes bool) BlockEffect {
	switch {
	case made && makes:
		return KeepsBlock
	case made:
		return LosesBlock
	case makes:
		return MakesBlock
	default:
		return StillMisses
	}
}

func compareOutcomes(changed, unchanged outcome, recordedPrestrafe float64) (w WhatIf) {
	const leastPrestrafeShift = 0.2 // units/s, over what a server cuts off
	w.Prestrafe = Shift{unchanged.Prestrafe, changed.Prestrafe, math.Abs(changed.Prestrafe-unchanged.Prestrafe) >= leastPrestrafeShift}
	if math.Abs(unchanged.Prestrafe-recordedPrestrafe) <= mostDeviation {
		w.Prestrafe.From = recordedPrestrafe // the reader has seen this figure, of which the replay only has more digits
	}
	w.Launch = Shift{From: float64(unchanged.Launch), To: float64(changed.Launch)}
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
	case !changed.TakesOff:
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
	w.StandsEarly = bothLand && changed.StandsUp && !unchanged.StandsUp
	return w
}

func tenths(x float64) float64 { return math.Round(10 * x) }
