package run_test

import (
	"math"
	"slices"
	"testing"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// remeasured runs a link, forgets its plan, and measures the first frames alone.
func remeasured(t *testing.T, address string, frames int) (scenario.Result, run.Run) {
	t.Helper()
	link, _, _ := scenario.Parse(address)
	planned, err := link.Scenarios()[0].Run()
	if err != nil {
		t.Fatal(err)
	}
	r := run.Run{Settings: planned.Scenario.Settings, Start: planned.Scenario.Start()}
	r.Measure(func(yield func(*run.Frame) bool) {
		for _, f := range planned.Frames[:min(frames, len(planned.Frames))] {
			if !yield(&run.Frame{Command: f.Command, State: f.State, Report: f.Report}) {
				return
			}
		}
	})
	return planned, r
}

func TestFramesAloneGiveTheHopsOfThePlan(t *testing.T) {
	for _, link := range []string{
		"", "pattern=ns2d3s&air=best&tail=300", "pattern=s&speed=400&fps=144&rise=-200&interval=1500", "game=hl&air=cap&speed=530&fog=2",
		"hops=2&pattern=s0n&drop=202",
	} {
		planned, r := remeasured(t, link, math.MaxInt)
		if !slices.Equal(planned.Hops, r.Hops) || planned.Summary != r.Summary {
			t.Errorf("%s:\nplanned  %+v %+v\nmeasured %+v %+v", link, planned.Summary, planned.Hops, r.Summary, r.Hops)
		}
	}
}

func TestADoubleDuckIsAHopFromItsLift(t *testing.T) {
	planned, r := remeasured(t, "hops=2&pattern=tn", math.MaxInt)
	want, got := planned.Hops[0], r.Hops[0]
	if got.Technique != "t" || got.Height != 18 || got.TakeoffMs != 10 || got.AirFrames != want.AirFrames || got.Distance != want.Distance {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestFramesThatEndInTheAirGiveTheFlightSoFar(t *testing.T) {
	_, r := remeasured(t, "", 10)
	if hop := r.Hops[0]; !hop.Airborne || hop.AirMs != 100 || hop.Distance != 25 || hop.LandSpeed != 250 {
		t.Errorf("got %+v", hop)
	}
}

func TestFallsAddUpToAFailure(t *testing.T) {
	for link, wantHop := range map[string]int{
		"hops=1&rise=-700": 1, "hops=1&rise=-500": 0, "rise=-300": 3, "rise=-100": 0,
		"rise=-700&game=hl": 1, "rise=-700&falldamage=0": 0,
		"hops=12&rise=-700&game=hl&falldamage=0": 10,
	} {
		_, r := remeasured(t, link, math.MaxInt)
		if hop, fatal := r.Failure(); fatal != (wantHop > 0) || fatal && hop.Number != wantHop {
			t.Errorf("%s: fatal is %v, at %+v", link, fatal, hop)
		}
	}
}
