package scenario_test

import (
	"fmt"
	"slices"
	"testing"

	"fuser2/physics/scenario"
)

func TestAHopThatFallsShortEndsTheRun(t *testing.T) {
	for _, c := range []struct {
		link       string
		hops       int
		rise, lift float64
	}{{"rise=50", 1, 50, 0}, {"rise=70&pattern=s&duck=100", 1, 70, 18}, {"rise=40&tail=500", 2, 40, 0}, {"rise=30&pattern=t", 1, 30, 0}} {
		result := run(t, c.link)
		hop, end := lastHop(result), result.Frames[len(result.Frames)-1]
		if hop.Number != c.hops || !hop.FellShort || hop.GroundFrames != 0 || !end.State.OnGround || end.Floor != c.rise*float64(c.hops-1) {
			t.Errorf("%s: %+v ends on %v", c.link, hop, end.Floor)
		}
		near(t, c.link+": short by", hop.ShortBy, c.rise-hop.Height-c.lift-1.0/32, 0.1)
	}
}

func TestTheResultSaysWhatHappened(t *testing.T) {
	for link, want := range map[string]string{
		"":                             "[]",
		"speed=299.97":                 "[]",
		"speed=299.98":                 "[cropped]",
		"speed=400&cap=0":              "[]",
		"pattern=s":                    "[ducked]",
		"pattern=s&duck=700":           "[late]",
		"pattern=d&duck=700":           "[late]",
		"pattern=s&release=500":        "[early]",
		"pattern=s&release=670":        "[early mid-frame]",
		"rise=43.5&pattern=s&duck=340": "[double-duck late mid-frame]",
	} {
		hop := run(t, link).Hops[0]
		var got []string
		for name, happened := range map[string]bool{
			"cropped": hop.Cropped, "ducked": hop.LandDucked, "late": hop.DuckTooLate,
			"early": hop.ReleasedEarly, "mid-frame": hop.LandedMidFrame, "double-duck": hop.DoubleDucked,
		} {
			if happened {
				got = append(got, name)
			}
		}
		slices.Sort(got)
		if fmt.Sprint(got) != want {
			t.Errorf("%s: %v, want %s", link, got, want)
		}
	}
}

func TestALateDuckMakesANormalHop(t *testing.T) {
	if !slices.Equal(run(t, "pattern=s&duck=700&air=best").Frames, run(t, "air=best").Frames) {
		t.Error("the frames differ")
	}
}

func TestStandingUpNearTheFloorCostsThatFramesFriction(t *testing.T) {
	hop := run(t, "pattern=s&release=670&ground=none").Hops[0]
	near(t, "landing speed", hop.LandSpeed, 250*0.96*(1-0.00019*(1315.789429-670)), 0.001)
}

func TestAJumpWaitsOutAnAccidentalDoubleDuck(t *testing.T) {
	frames := run(t, "rise=43.5&pattern=s&duck=340&hops=2").Frames
	lift := slices.IndexFunc(frames, func(f scenario.Frame) bool { return f.Report.DoubleDucked })
	jump := slices.IndexFunc(frames, func(f scenario.Frame) bool { return f.Hop == 2 })
	if lift < 0 || jump < lift+21 || !frames[jump].Report.Jumped || !frames[jump-1].State.OnGround || frames[jump-2].State.OnGround {
		t.Errorf("lifted in frame %d, jumped in frame %d", lift, jump)
	}
}

func TestSafeReleaseIsTheEarliestThatLandsDucked(t *testing.T) {
	for _, link := range []string{
		"pattern=s", "pattern=ns&fps=144", "pattern=s&rise=-40&fps=30", "pattern=ds&duck=100", "pattern=s&game=hl&fps=1000",
	} {
		safe, err := first(t, link).SafeRelease()
		if err != nil {
			t.Fatal(err)
		}
		for release, want := range map[int]bool{safe - 1: true, safe: false, safe + 15: false, 3000: false} {
			hops := run(t, fmt.Sprint(link, "&release=", release)).Hops
			if early := slices.ContainsFunc(hops, func(hop scenario.Hop) bool { return hop.ReleasedEarly }); early != want {
				t.Errorf("%s: safe from %d, but at %d released early is %v", link, safe, release, early)
			}
		}
	}
}

func TestATapLifts18UnitsFor21FramesWithoutStaminaOrCap(t *testing.T) {
	result := run(t, "pattern=t&hops=2&speed=400&ground=none")
	for _, hop := range result.Hops {
		if hop.Height != 18 || hop.AirFrames != 21 || hop.Stamina != 0 || hop.Cropped || hop.DoubleDucked {
			t.Errorf("%+v", hop)
		}
	}
	near(t, "speed after two ground frames", result.Summary.FinalSpeed, 400*0.96*0.96, 0.001)
	near(t, "stamina", result.Summary.FinalStamina, 0, 0)
}

func TestATapAfterADuckedLandingStandsUpFirst(t *testing.T) {
	for pattern, groundFrames := range map[string]int{"nt": 0, "st": 1, "dt": 1} {
		hops := run(t, "hops=2&pattern="+pattern).Hops
		if tap := hops[1]; hops[0].GroundFrames != groundFrames || tap.AirFrames != 21 || tap.Budget.Stamina >= 0 {
			t.Errorf("%s: %+v", pattern, hops)
		}
	}
}
