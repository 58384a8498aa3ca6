package review

import (
	"math"

	"fuser2/physics"
)

// Tally counts a demo's jumps.
type Tally struct {
	Jumps       int
	AtOnce      int     // those within run.AtOnceMs of a landing
	FogPercents [3]int  // of AtOnce, those with FOG 1, with FOG 2 and with more
	Lowered     int     // those that had stamina
	HeightLost  float64 // the mean of Lowered, in percent of a jump with no stamina
}

// Tally counts the review's jumps.
func (v *Review) Tally() Tally {
	t := Tally{Jumps: len(v.Jumps)}
	var fogs [len(t.FogPercents)]int
	for i := range v.Jumps {
		j := &v.Jumps[i]
		if j.Before != nil {
			t.AtOnce++
			fogs[min(max(j.Fog, 1), len(fogs))-1]++
		}
		if j.Stamina > 0 {
			t.Lowered++
			t.HeightLost += heightLostTo(j.Stamina)
		}
	}
	t.HeightLost = 100 * t.HeightLost / float64(max(t.Lowered, 1))
	for i, count := range fogs { // halves go to the even side, so that 12.5 and 87.5 still add up to 100
		t.FogPercents[i] = int(math.RoundToEven(100 * float64(count) / float64(max(t.AtOnce, 1))))
	}
	return t
}

// heightLostTo is the share of a jump's height that some ms of stamina take. Stamina
// scales the launch speed, and the height goes with the square of that.
func heightLostTo(stamina float64) float64 {
	launch := 1 - physics.StaminaCost*stamina
	return 1 - launch*launch
}
