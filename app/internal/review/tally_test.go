package review_test

import (
	"math"
	"testing"

	"fuser2/app/internal/review"
)

func TestTheHeightLostToStaminaIsWhatThePhysicsGives(t *testing.T) {
	for _, address := range []string{"hops=2", "hops=4&pattern=n1n20n45", "hops=3&interval=1200", "hops=3&fps=250"} {
		v, _ := ofLink(t, address)
		hops, want := v.Run.Hops, 0.0
		for _, hop := range hops[1:] { // the first has no stamina
			want += 100 * (1 - hop.Height/hops[0].Height) / float64(len(hops)-1)
		}
		if got := v.Tally(); got.Lowered != len(hops)-1 || want < 4 || math.Abs(got.HeightLost-want) > 0.1 {
			t.Errorf("%s: %d jumps lost %v%%, but the hops are %v%% lower", address, got.Lowered, got.HeightLost, want)
		}
	}
}

func TestJumpsAtOnceAreSharedOutByTheirFramesOnTheGround(t *testing.T) {
	for address, want := range map[string]review.Tally{
		"hops=1": {Jumps: 1},
		"hops=10&penalty=0&pattern=n1n2n2n2n3n4n9n10n30n": {Jumps: 10, AtOnce: 8, FogPercents: [3]int{12, 38, 50}},
	} {
		if v, _ := ofLink(t, address); v.Tally() != want {
			t.Errorf("%s: got %+v, want %+v", address, v.Tally(), want)
		}
	}
}
