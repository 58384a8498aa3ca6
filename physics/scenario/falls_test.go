package scenario_test

import (
	"math"
	"strconv"
	"strings"
	"testing"
)

func TestAFallCostsWhatTheGameAndItsServerSay(t *testing.T) {
	for link, want := range map[string]float64{
		"drop=162": 0, "drop=200": 12, "drop=200&mp_falldamage=0": 0,
		"drop=200&game=hl": 0, "drop=400&game=hl": (792 - 580) * 100.0 / 444, "drop=400&game=hl&falldamage=0": 10,
	} {
		if hop := run(t, "hops=1&pattern=w&"+link).Hops[0]; math.Abs(hop.FallDamage-want) > 0.01 {
			t.Errorf("%s costs %v at %v u/s, want %v", link, hop.FallDamage, hop.FallSpeed, want)
		}
	}
}

func TestAJumpbugCostsNothingWhereverAFrameAllowsOne(t *testing.T) {
	for _, way := range []string{"hops=2&pattern=s0n&drop=", "hops=2&pattern=w0s&game=hl&drop=", "pattern=s0n&course=g60l900r-"} {
		made := 0
		for drop := 300; drop < 340; drop++ {
			link := way + strconv.Itoa(drop)
			if strings.Contains(way, "course") {
				link += "g10l2000"
			}
			result := run(t, link)
			fall, next := result.Hops[0], result.Hops[1]
			if next.Jumpbug == fall.MissedJumpbug || next.Jumpbug != (fall.FallDamage == 0) || next.TakeoffMs != fall.AirMs {
				t.Fatalf("%s: %+v, then %+v", link, fall, next)
			}
			if next.Jumpbug {
				made++
				if jump := result.AsRun().LastJump(); !jump.Jumpbug || jump.Fog != 0 || jump.Failed || math.Abs(jump.Rise) > 0.1 {
					t.Errorf("%s: the plugin's meter has %+v", link, jump)
				}
			}
		}
		if made < 8 || made > 14 { // a frame falls 7 or 8 units, and 2 of them allow it
			t.Errorf("%s: %d of 40 heights allow a jumpbug", way, made)
		}
	}
}

func TestEdgeFrictionAndTheStepSizeAreKeys(t *testing.T) {
	const edge, step = "runup=500&course=g150l200", "speed=200&pattern=w&course=g0l200r25"
	if with, without := run(t, edge).Hops[0], run(t, edge+"&edgefriction=1").Hops[0]; with.Prestrafe > 220 || without.Prestrafe != 250 {
		t.Errorf("the edge is left at %v, and at %v with no edge friction", with.Prestrafe, without.Prestrafe)
	}
	low, high := run(t, step), run(t, step+"&sv_stepsize=26")
	if lastHop(low).Block != 1 || !lastHop(low).FellShort || lastHop(high).FellShort {
		t.Errorf("a step of 25 gives %+v, and %+v with a step size of 26", lastHop(low), lastHop(high))
	}
}

func TestAFallHurtsEvenIfItsDoubleDuckCameTooLate(t *testing.T) {
	if hop := lastHop(run(t, "pattern=s1c1690b37v173net1&air=human&course=g100l32r-700")); hop.AirFrames != 0 || hop.FallDamage < 100 {
		t.Errorf("%+v", hop)
	}
}
