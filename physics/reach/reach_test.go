package reach_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"fuser2/physics/reach"
	"fuser2/physics/scenario"
)

func check(t *testing.T, address string) (reach.Answer, scenario.Scenario) {
	t.Helper()
	l, notices, err := scenario.Link{}.Visit(address)
	s := l.Scenarios()[0]
	c, checkErr := reach.Of(s, reach.TargetOf(l), func(float64) bool { return true })
	if notices != nil || err != nil || checkErr != nil {
		t.Fatal(address, notices, err, checkErr)
	}
	return c, s
}

func TestEachHopGetsItsOwnVerdict(t *testing.T) {
	for address, want := range map[string]string{
		"hops=4&pattern=s&duck=100&rise=52&speed=280&air=cap&reach.gap=100&reach.rise=52": "yn",
		"hops=2&pattern=tn&speed=275&air=best&reach.gap=275":                              "ny",
		"hops=6&speed=299.9&air=cap&reach.gap=255":                                        "yynnnn",
		"hops=1&air=best&stamina=1000&speed=240":                                          "n",
		"hops=2&air=best&reach.rise=18&speed=290":                                         "yn",
		"hops=1&reach.gap=64&reach.rise=63":                                               "y",
		"hops=1&reach.gap=64&reach.rise=64":                                               "n",
		"hops=1&reach.rise=-600&reach.gap=400":                                            "n",
		"hops=3&rise=-300&reach.rise=-300&reach.gap=200":                                  "ynn", // the second such fall kills
		"hops=1&pattern=t&unduck=1&runup=1000&reach.gap=240":                              "n",   // the server blocks it
		"hops=2&pattern=nt&unduck=1&reach.gap=150":                                        "yn",
		"hops=1&pattern=s&duck=500&air=best&reach.gap=190&reach.rise=46":                  "y", // with a duck long after the top
		"hops=1&speed=275&air=best&reach.gap=265":                                         "y",
		"hops=1&speed=275&air=human&strafes=8&turn=430&switch=10&reach.gap=265":           "n",
	} {
		c, _ := check(t, address)
		got := ""
		for _, hop := range c.Hops {
			got += map[bool]string{true: "y", false: "n"}[hop.Makes()]
		}
		if got != want {
			t.Errorf("%s: %s, want %s", address, got, want)
		}
	}
}

func TestKnownReaches(t *testing.T) {
	for address, want := range map[string]float64{
		"hops=2&pattern=tn&speed=275&air=best": 284.70, "hops=1&speed=275&air=best": 271.38,
		"hops=1&air=best&stamina=1000&speed=240": 210.75,
		"hops=1&reach.gap=100&reach.rise=40":     175.83, "hops=1&reach.gap=30&reach.rise=40": 175.83, // whose wall stops the take-off
	} {
		if c, _ := check(t, address); math.Abs(c.Hops[len(c.Hops)-1].Widest-want) > 0.03 {
			t.Errorf("%s: %+v, want %v", address, c.Hops, want)
		}
	}
}

func TestTwoSpellingsOfAScenarioGetOneAnswer(t *testing.T) {
	a, _ := check(t, "pattern=n10&air=best")
	if b, _ := check(t, "fog=10&air=best"); !reflect.DeepEqual(a, b) {
		t.Errorf("%+v\n%+v", a, b)
	}
}

func seeded(count int) (addresses []string) {
	r := rand.New(rand.NewPCG(12, 0))
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	for range count {
		addresses = append(addresses, fmt.Sprintf("hops=3&pattern=%s&air=%s&fps=%s&speed=%d&fog=%d&headroom=%s&reach.gap=%d&reach.rise=%s",
			pick("n", "s", "tn", "ds", "sn2"), pick("none", "best", "cap", "human"), pick("100", "60", "144", "250"), 150+r.IntN(170),
			1+r.IntN(3),
			pick("0", "0", "0", "30"), 40+r.IntN(240), pick("0", "0", "18", "40", "-50", "55")))
	}
	return addresses
}

func TestTheVerdictAgreesWithTheTable(t *testing.T) {
	seen := map[bool]int{}
	for _, address := range seeded(200) {
		c, _ := check(t, address)
		for _, hop := range c.Hops {
			seen[hop.Lands]++
			if hop.Lands != (hop.Widest >= c.Gap) || hop.Lands && hop.Highest < c.Rise {
				t.Errorf("%s: %+v", address, hop)
			}
		}
	}
	if min(seen[true], seen[false]) < 100 {
		t.Errorf("the verdicts are one-sided: %v", seen)
	}
}

func TestNoDuckTakesAMachineFurtherUpThanTheOneThatIsNamed(t *testing.T) {
	for _, keys := range []string{
		"air=best&reach.rise=18", "air=best&reach.rise=46", "air=best&reach.rise=44", "air=best&fps=250&reach.rise=58",
	} {
		for duck := 100; duck < 700; duck += 20 {
			address := fmt.Sprint("hops=1&pattern=s&duck=", duck, "&", keys)
			if c, _ := check(t, address); c.Hops[0].AsPlayed > c.Hops[0].Widest+0.05 {
				t.Errorf("%s: %+v", address, c.Hops[0])
			}
		}
	}
}

// The first hop can be played as a course of one block, with no help from this package.
func TestAFirstHopsAnswersHoldOnACourse(t *testing.T) {
	prestrafes := 0
	for _, address := range seeded(200) {
		c, s := check(t, address+"&headroom=0&pattern=n")
		hop := c.Hops[0]
		s.Course = fmt.Sprintf("g%gl2000r%g", c.Gap, c.Rise)
		landsWith := func(duckMs int, speed float64) bool {
			s.Speed, s.Pattern = speed, fmt.Sprint("sc", duckMs)
			result, _ := s.Measure()
			return result.Hops[0].Block == 1 && !result.Hops[0].FellShort
		}
		lands := func(speed float64) bool {
			landed := landsWith(hop.DuckMs, speed)
			for duck := hop.DuckMs; !landed && c.Rise > 0 && duck > 0; duck -= 10 { // a block that is up and near takes an earlier one
				landed = landsWith(duck, speed)
			}
			return landed
		}
		if lands(s.Speed) != hop.Lands {
			t.Errorf("%s: a course disagrees with %+v", address, hop)
		}
		if least := hop.LeastPrestrafe; least > 1 {
			prestrafes++
			if !lands(least+0.01) || landsWith(hop.DuckMs, least-0.02) {
				t.Errorf("%s: %v is not the least prestrafe", address, least)
			}
		}
	}
	if prestrafes < 50 {
		t.Errorf("only %d prestrafes were tried", prestrafes)
	}
}

func TestAWaitThatIsNamedMakesItAsAnInterval(t *testing.T) {
	waits := 0
	for _, address := range seeded(100) {
		address += "&hops=2&pattern=s&air=best"
		if c, _ := check(t, address); c.Hops[1].WaitMs >= 0 {
			waits++
			if again, _ := check(t, fmt.Sprint(address, "&interval=", c.Hops[1].WaitMs)); !again.Hops[1].Makes() {
				t.Errorf("%s: a wait until %d ms gives %+v", address, c.Hops[1].WaitMs, again.Hops[1])
			}
		}
	}
	if waits < 10 {
		t.Errorf("only %d waits were tried", waits)
	}
}
