package scenario_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"fuser2/physics"
	"fuser2/physics/scenario"
)

func TestACourseIsBuiltAsItsLinkSays(t *testing.T) {
	result := run(t, "course=g200l32g170l64r-20&pit=100&headroom=50")
	boxes := result.World.Boxes()
	for i, want := range [][3]float64{{-256, -16, 0}, {184, 216, 0}, {386, 450, -20}} {
		within(t, "near end", float64(boxes[i].Min.X), want[0], 0.01)
		within(t, "far end", float64(boxes[i].Max.X), want[1], 0.01)
		within(t, "top", float64(boxes[i].Max.Z), want[2], 0)
	}
	within(t, "pit", result.Frames[0].Floor, -120, 0)
	within(t, "ceiling", float64(boxes[3].Min.Z), 72+50, 0.04)
}

func TestAHopOnACourseSaysWhereItEnds(t *testing.T) {
	for link, want := range map[string]struct {
		hops, block int
		miss        string
		by          float64
	}{
		"course=g150l64g100l300":                 {2, 2, "", 0},
		"course=g200l32":                         {1, 1, "short", 0.26}, // a plain jump crosses 199.74
		"course=g100l32":                         {1, 1, "long", 35.5},  // and lands after 167.5
		"course=g100l32g100l32":                  {1, 2, "short", 32.26},
		"course=g100l32g300l32":                  {1, 1, "long", 35.5},
		"course=g100l32r50":                      {1, 1, "low", 4.98},
		"course=g150l32g150l32&fog=30":           {1, 1, "ran_off", 0},
		"course=g100l32&speed=0":                 {100, 1, "unfinished", 68},
		"course=g150l400g160l64&pattern=ne":      {2, 2, "", 0},
		"course=g0l400r-40g150l64&pattern=wnen":  {3, 2, "", 0},
		"course=g64l64r63&pattern=s&duck=100":    {1, 1, "", 0},
		"course=g60l32&air=best&pattern=nb90v90": {1, 1, "", 0},
		"course=g150l64&tail=3000":               {1, 1, "", 0},
	} {
		hops := run(t, link).Hops
		if hop := hops[len(hops)-1]; len(hops) != want.hops || hop.Block != want.block || hop.Miss != want.miss ||
			hop.FellShort != (want.miss != "") {
			t.Errorf("%s: %+v", link, hop)
		} else {
			within(t, link, hop.ShortBy, want.by, 0.02)
		}
	}
}

func TestTheFirstJumpLeavesFromTheEdge(t *testing.T) {
	for link, slack := range map[string]float64{
		"": 0.01, "pattern=ttn&air=human": 0.01, "runup=500&speed=0&pit=40": 0.01, "runup=500&speed=0": 2,
	} {
		result := run(t, "course=g100l200&"+link)
		x := result.Scenario.Start().Origin.X
		if jump := slices.IndexFunc(result.Frames, func(f scenario.Frame) bool { return f.Report.Jumped }); jump > 0 {
			x = result.Frames[jump-1].State.Origin.X
		}
		within(t, link, float64(result.World.Boxes()[0].Max.X+physics.BodyWidth/2-x), slack/2, slack/2)
	}
}

func TestOnlyADeepPitCostsARunUpItsSpeed(t *testing.T) {
	within(t, "over a shallow pit", metric(t, "course=g100l200&runup=300&pit=60", "prestrafe"), 250, 0.01)
	if deep := metric(t, "course=g100l200&runup=300", "prestrafe"); deep > 230 {
		t.Errorf("over a deep pit the prestrafe is %v", deep)
	}
}

func TestADropLowersOnlyTheFirstLanding(t *testing.T) {
	result := run(t, "hops=3&drop=40&pattern=wnn")
	if hops := result.Hops; hops[0].VZ != 0 || hops[0].AirMs != 310 || hops[1].Stamina != 0 ||
		result.Frames[len(result.Frames)-1].Floor != -40 {
		t.Errorf("%+v", hops)
	}
}

func TestAFallOffAnEdgeBetweenHopsHurtsToo(t *testing.T) {
	if hop := run(t, "course=g150l32g10l900r-400&fog=60").Hops[0]; hop.Block != 2 || hop.FallDamage < 50 {
		t.Errorf("%+v", hop)
	}
}

func TestAMissThatHasADistanceIsNeverByNothing(t *testing.T) {
	r, seen := rand.New(rand.NewPCG(12, 5)), map[string]int{}
	for range 1500 {
		link := fmt.Sprintf("air=%s&speed=%d&pattern=%s&duck=%d&course=", []string{"none", "best", "human"}[r.IntN(3)], 50+r.IntN(250),
			[]string{"n", "s"}[r.IntN(2)], r.IntN(750))
		for range 1 + r.IntN(3) {
			link += fmt.Sprintf("g%dl%dr%d", r.IntN(200), 1+r.IntN(80), r.IntN(120)-60)
		}
		hops := run(t, link).Hops
		hop := hops[len(hops)-1]
		seen[hop.Miss]++
		if slices.Contains([]string{"short", "long", "low"}, hop.Miss) && hop.ShortBy == 0 {
			t.Errorf("%s: hop %d is %s by nothing", link, hop.Number, hop.Miss)
		}
	}
	if min(seen["short"], seen["long"], seen["low"], seen["wall"]) < 5 {
		t.Errorf("some misses were hardly tried: %v", seen)
	}
}

func TestABlockThatIsLongerByTheOvershootIsLandedOn(t *testing.T) {
	for speed := 220; speed < 290; speed += 7 {
		on := func(length float64) scenario.Hop {
			return run(t, fmt.Sprintf("air=best&speed=%d&course=g60l%.2fr-%d", speed, length, speed%30)).Hops[0]
		}
		if over := on(32).ShortBy; on(32+over+0.05).FellShort || on(32+over-0.05).Miss != "long" {
			t.Errorf("at %d u/s, the overshoot is not %v", speed, over)
		}
	}
}

func TestThePlayerStartsClearOfAWallThatIsTwoShortBlocksAway(t *testing.T) {
	result := run(t, "course=g0l1g0l1r50")
	if wall := result.World.Boxes()[2].Min.X; wall < 16 || result.Hops[0].Height < 44 {
		t.Errorf("the wall is at %v, and the first hop is %+v", wall, result.Hops[0])
	}
}
