package review

import (
	"math"

	"fuser2/physics"
)

// Tally counts the jumps of the run.
type Tally struct {
	Jumps       int
	AtOnce      int     // those within run.AtOnceMs of a landing whose FOG is known
	Unknown     int     // those within it whose FOG is not
	FogPercents [3]int  // of AtOnce, those with FOG 1, with FOG 2 and with more
	Lowered     int     // those that had stamina
	HeightLost  float64 // the mean of Lowered, in percent of a jump with no stamina
}

func (v *Review) Tally() Tally {
	var t Tally
	var fogs [len(t.FogPercents)]int
	for i := range v.Jumps {
		j := &v.Jumps[i]
		if !v.InRun(j) {
			continue
		}
		t.Jumps++
		if j.Before != nil && !v.KnowsFog(j) {
			t.Unknown++
		} else if j.Before != nil {
			t.AtOnce++
			fogs[min(max(j.Fog, 1), len(fogs))-1]++
		}
		if j.Stamina > 0 {
			t.Lowered++
			launch := physics.StaminaFactor(float32(j.Stamina)) // as a share of the full one; the height goes with its square
			t.HeightLost += 1 - launch*launch
		}
	}
	t.HeightLost = 100 * t.HeightLost / float64(max(t.Lowered, 1))
	for i, count := range fogs { // halves go to the even side, so that 12.5 and 87.5 still add up to 100
		t.FogPercents[i] = int(math.RoundToEven(100 * float64(count) / float64(max(t.AtOnce, 1))))
	}
	return t
}
