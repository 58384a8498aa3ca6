package reach_test

import (
	"math"
	"testing"

	"fuser2/physics/reach"
	"fuser2/physics/scenario"
)

func scenarioOf(t *testing.T, address string) scenario.Scenario {
	t.Helper()
	link, notices, err := scenario.Parse(address)
	if err != nil || len(notices) > 0 {
		t.Fatal(address, notices, err)
	}
	return link.Scenarios()[0]
}

func hopsOf(t *testing.T, address string) []reach.Hop {
	t.Helper()
	hops, err := reach.Hops(scenarioOf(t, address))
	if err != nil {
		t.Fatal(err)
	}
	return hops
}

func measure(t *testing.T, s scenario.Scenario) scenario.Result {
	t.Helper()
	result, err := s.Measure()
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

func TestHighestBlocksFromRest(t *testing.T) {
	hop := hopsOf(t, "speed=0")[0]
	near(t, "block", hop.Block, 44.99, 0.01)
	near(t, "block with a duck", hop.BlockDucked, 62.99, 0.01)
	near(t, "gap", hop.GapDucked, 32, 0)
}

func TestAFirstDuckedJumpCrossesAfter73Frames(t *testing.T) {
	chain, err := scenario.NewChain(scenarioOf(t, ""))
	if err != nil {
		t.Fatal(err)
	}
	leap := chain.Leap(scenario.Normal, 0, true)
	near(t, "frames", leap.Frames, 73.2, 0.05)
	near(t, "gap", hopsOf(t, "")[0].GapDucked, leap.Frames*2.5+32, 0.001)
}

func TestARunLandsOnTheHighestBlockAndNoHigher(t *testing.T) {
	for _, link := range []string{"", "stamina=700", "fps=30", "gravity=600&fps=144"} {
		hop, s := hopsOf(t, link)[0], scenarioOf(t, link+"&hops=1&duck=0")
		for pattern, block := range map[string]float64{"n": hop.Block, "s": hop.BlockDucked} {
			// A run's floor moves only once the player falls, which can be a frame past the top.
			pastTop := s.Settings.Gravity / (s.FPS * s.FPS) / 2
			for over, short := range map[float64]bool{-pastTop: false, 0.05: true} {
				s.Pattern, s.Rise = pattern, block+over
				if measure(t, s).Hops[0].FellShort != short {
					t.Errorf("%s, pattern %s: at a rise of %v, falling short should be %v", link, pattern, s.Rise, short)
				}
			}
		}
	}
}

func TestEachHopOfARunHasItsReach(t *testing.T) {
	const link = "pattern=nsddtn&fog=2&air=best"
	hops, made := hopsOf(t, link), measure(t, scenarioOf(t, link)).Hops
	for i, lift := range []float64{18, 18, 18, 0, 18, 18} { // the fourth takes off ducked
		near(t, "block", hops[i].Block, made[i].Height, 0.001)
		near(t, "a duck's lift", hops[i].BlockDucked-hops[i].Block, lift, 0.001)
	}
	if hops := hopsOf(t, "rise=50"); len(hops) != 1 || hops[0].Gap != 0 || hops[0].GapDucked <= 32 {
		t.Errorf("a block that needs a duck: %+v", hops)
	}
}

func TestHopsAndOfMeasureTheSameFlights(t *testing.T) {
	near(t, "a ducked jump up 40 units", hopsOf(t, "hops=1&air=best&speed=275&rise=40")[0].GapDucked, 214.28, 0.005)
	// Only a flight's drift from the x axis parts the two.
	for strafer, drift := range map[string]float64{"": 1e-3, "air=best&speed=275": 0.05, "air=cap&fps=250": 0.05, "air=human": 1} {
		for _, keys := range []string{"pattern=n", "pattern=s&duck=100&rise=25", "pattern=tn&rise=-30", "pattern=d&duck=1&rise=40"} {
			address := "hops=2&" + strafer + "&" + keys
			s := scenarioOf(t, address)
			answer, err := reach.Of(s, reach.Target{Gap: 200, Rise: s.Rise}, func(float64) bool { return true })
			if err != nil {
				t.Fatal(err)
			}
			for i, hop := range hopsOf(t, address) {
				near(t, address, hop.GapDucked, answer.Hops[i].Widest, drift)
			}
		}
	}
}
