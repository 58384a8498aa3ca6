package solve

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/scenario"
)

func goOn(float64) bool { return true }

// arrives steps a scenario's commands over its boxes, and looks for the player on the last block, never having touched the pit.
func arrives(t *testing.T, s scenario.Scenario) bool {
	t.Helper()
	result, err := scenarioOf(t, scenario.Link{}.WithScenarios(s).String()).Run()
	if err != nil {
		t.Fatal(err)
	}
	row, _ := link.ParseCourse(s.Course)
	p := physics.Player{Settings: s.Settings, State: s.Start(), World: result.World, Floor: result.Frames[0].Floor}
	for _, frame := range result.Frames {
		p.Step(frame.Command)
		if p.State.OnGround && p.State.Feet() < p.Floor+1 {
			return false
		}
	}
	p.State.Origin.Z--
	failed, _ := result.AsRun().Failure()
	return p.State.OnGround && result.World.Boxes()[len(row)].Holds(&p.State) && failed == nil
}

// plan checks that what a route says of itself is true.
func plan(t *testing.T, address string) Route {
	t.Helper()
	s := scenarioOf(t, address)
	r, err := PlanRoute(s, goOn)
	if err != nil || !isTrue(t, r, s) {
		t.Fatalf("%s: %+v, %v", address, r, err)
	}
	return r
}

func isTrue(t *testing.T, r Route, s scenario.Scenario) bool {
	t.Helper()
	return r.Makes == arrives(t, r.Played(s)) && (!r.Makes || r.Proof.Block == 0 && r.Hardest().least() >= 0)
}

// isMade is plan's Makes. Once the scenario's own strafer makes it, it spares the long look for the least skill.
func isMade(t *testing.T, address string) bool {
	t.Helper()
	s := scenarioOf(t, address)
	r, err := PlanWith(s, routeTechniques, goOn)
	if err != nil || !r.Makes {
		return plan(t, address).Makes
	}
	r.measureMargins(r.Played(s))
	if !isTrue(t, r, s) {
		t.Fatalf("%s: %+v", address, r)
	}
	return true
}

func TestKnownRows(t *testing.T) {
	for address, want := range map[string]string{
		"course=g175l32g175l32g175l32g175l32&speed=250&air=best":                          "yes, a person",
		"course=g290l32&speed=275&air=best":                                               "proved",
		"course=g271l32&speed=275&air=best":                                               "yes, perfect",
		"course=g272l32&speed=275&air=best":                                               "not found, ",
		"course=g280l32&speed=275&air=cap&pattern=tn":                                     "yes, perfect",
		"course=g255l32&speed=275&air=human":                                              "not found, a person",
		"course=g190l100r46&air=best":                                                     "yes, a person", // with the last duck
		"course=g100l32r63&air=best":                                                      "yes, none",
		"course=g100l32g100l32r64&air=best":                                               "proved",
		"course=g100l32r-700&air=best":                                                    "not found, ", // the fall kills
		"course=g40l8g8l8g50l16g40l8&air=human":                                           "yes, none",
		"course=g150l64g100l64r20g120l200g190l32r-30":                                     "yes, none",
		"course=g450l200r-200&speed=700":                                                  "yes, none", // by walking off
		"air=best&fps=20&speed=0&game=hl&course=g160.5l200r-250":                          "yes, none",
		"course=g65l31r10":                                                                "yes, none", // by walking off and ducking
		"course=g93l64r-32":                                                               "yes, none",
		"course=g150l64g93l40r-32g150l64":                                                 "yes, none",
		"course=g0l32r-150&air=best":                                                      "yes, a person",
		"course=g0l150g0l150g150l32g130l32r-44&air=best&headroom=5&speed=100&ground=best": "yes, none",
		"course=g0l1r-20g0l8r37g128l400g0l64&air=cap&runup=500&pit=10&ground=best":        "yes, none",
		"course=g150l400g250l32&air=best":                                                 "yes, a person",
		"course=g100l32r50g100l32r50g20l32r60g0l16r30g300l32r-150&air=best":               "yes, a person",
		"course=g120l32g120l32g130l32&headroom=10&air=human&fps=250":                      "yes, none",
		"course=" + strings.Repeat("g180l32", 100) + "&air=best":                          "yes, a person",
	} {
		r := plan(t, address)
		skill := r.Skill
		if skill != "" && skill != NoStrafing && skill != Perfect {
			skill = "a person"
		}
		got := "not found, " + skill
		if r.Makes {
			got = "yes, " + skill
		} else if r.Proof.Block > 0 {
			got = "proved"
		}
		if got != want {
			t.Errorf("%.80s: %s, want %s", address, got, want)
		}
	}
}

func TestADoubleDuckAfterTheStartMakesWhatNoOtherHopDoes(t *testing.T) {
	for _, address := range []string{"air=best&course=g150l160g266l32", "air=best&course=g180l160g268l32"} {
		without, _ := PlanWith(scenarioOf(t, address), []link.Technique{link.Normal, link.Standup, link.WalkOff}, goOn)
		if r := plan(t, address); without.Makes || !r.Makes || strings.Index(r.Pattern, "t") < 1 {
			t.Errorf("%s: %s makes it: %v. %s makes it: %v", address, r.Pattern, r.Makes, without.Pattern, without.Makes)
		}
		if r := plan(t, address+"&unduck=1"); strings.Contains(r.Pattern, "t") {
			t.Errorf("%s: %s on a server with no double duck", address, r.Pattern)
		}
	}
}

func TestAStraferWithNoNameIsPlacedAmongTheLevels(t *testing.T) {
	for address, want := range map[string]int{
		"air=none": 0, "air=best&sync=0": 1, "air=human&strafes=1&turn=10": 1, "air=best&sync=99": len(link.Skills) + 1,
	} {
		if got := lesserSkills(scenarioOf(t, address)); got != want {
			t.Errorf("%s is over %d levels, want %d", address, got, want)
		}
	}
}

func TestABlockCouldBeMovedByEitherMarginAndNoMore(t *testing.T) {
	r := rand.New(rand.NewPCG(12, 4))
	for range 20 {
		keys := fmt.Sprintf("air=best&fps=%d&speed=%d", []int{100, 144, 250}[r.IntN(3)], 250+r.IntN(40))
		gap, rise := float64(100+r.IntN(110)), float64(r.IntN(60)-40)
		row := func(further, higher float64) Route {
			return plan(t, fmt.Sprintf("%s&course=g%.2fl64r%.2f", keys, gap+further, rise+higher))
		}
		m := new(row(0, 0)).Hardest()
		for more, want := range map[float64]bool{-0.05: true, 0.05: false} {
			if row(m.Gap+more, 0).Makes != want || row(0, m.Height+more).Makes != want {
				t.Errorf("%s, gap %g, rise %g: with %+g more than %+v, making it should be %v", keys, gap, rise, more, m, want)
			}
		}
	}
}

func TestAWalkOffsMarginCountsEdgeFriction(t *testing.T) {
	m := new(plan(t, "course=g220l1r-300")).Hardest()
	for more, want := range map[float64]bool{-0.05: true, 0.05: false} {
		if address := fmt.Sprintf("course=g%.2fl1r-300&pattern=wc1", 220+m.Gap+more); arrives(t, scenarioOf(t, address)) != want {
			t.Errorf("%s: making it should be %v", address, want)
		}
	}
}

func TestAHopThatMissesHasNoMargin(t *testing.T) {
	if m := plan(t, "course=g175l32g400l32&speed=275&air=best").Margins; m[0].Block != 1 || m[len(m)-1] != (Margin{}) {
		t.Errorf("%+v", m)
	}
}

// Each row is laid under the landings of a run over a floor, so it can be done.
func TestARowUnderARunsLandingsIsFound(t *testing.T) {
	const rows = 150
	r := rand.New(rand.NewPCG(12, 1))
	for n := range rows {
		keys := fmt.Sprintf("air=%s&fps=%d&speed=%d", []string{"best", "human", "none"}[n%3], []int{100, 100, 144}[r.IntN(3)],
			220+r.IntN(70))
		pattern := ""
		for range 8 {
			pattern += fmt.Sprint([]string{"n", "s"}[r.IntN(2)], 1+r.IntN(2), []string{"", "v295", "v270"}[r.IntN(3)])
		}
		row := rowUnder(t, keys+"&hops=8&duck=500&pattern="+pattern, 32, r)
		if address := keys + "&pit=40&course=" + row.String(); !isMade(t, address) {
			t.Errorf("no plan for %s, which %s makes", address, pattern)
		}
	}
}

func TestEveryPlanOfSeededRowsReplays(t *testing.T) {
	r, made := rand.New(rand.NewPCG(12, 2)), 0
	for range 60 {
		var row link.Course
		for range 1 + r.IntN(6) {
			row = append(row, link.Block{Gap: float64(r.IntN(230)), Length: float64(4 + r.IntN(40)*r.IntN(6)),
				Rise: float64(r.IntN(3) * (r.IntN(70) - 40))})
		}
		keys := []string{"air=best", "air=human", "air=cap&ground=best&pattern=ts", "air=human&runup=400&fps=60", "ground=none",
			"game=hl&air=best&headroom=20"}
		address := keys[r.IntN(len(keys))] + "&course=" + row.String()
		if !isMade(t, address) {
			continue
		}
		made++
		if s := scenarioOf(t, address); horizon(s) < len(row) {
			t.Errorf("%s is made, but its horizon is block %d", address, horizon(s))
		}
	}
	if made < 20 || made > 55 {
		t.Errorf("%d of 60 rows were made", made)
	}
}

func TestNoRowThatAPlainPatternMakesIsProvedImpossible(t *testing.T) {
	r, proved := rand.New(rand.NewPCG(12, 3)), 0
	for range 300 {
		address := fmt.Sprintf("air=best&ground=best&duck=600&game=%s&fps=%d&speed=%d&course=g%dl2000r%d",
			[]string{"cs", "hl"}[r.IntN(2)], 20+r.IntN(3)*r.IntN(100), r.IntN(3)*r.IntN(400), 100+r.IntN(500), 60-r.IntN(360))
		if plan(t, address).Proof.Block == 0 {
			continue
		}
		proved++
		for _, pattern := range []string{"n", "s", "dc1", "w", "wc1", "wc400"} {
			if arrives(t, scenarioOf(t, address+"&pattern="+pattern)) {
				t.Errorf("%s makes %s", pattern, address)
			}
		}
	}
	if proved < 50 {
		t.Errorf("only %d rows were proved impossible", proved)
	}
}

func TestAFirstJumpThatIsTooLowProvesNothing(t *testing.T) {
	const address = "course=g10l100r60&stamina=1315&air=best"
	if r := plan(t, address); r.Proof.Block > 0 || !arrives(t, scenarioOf(t, address+"&pattern=s100&duck=100")) {
		t.Errorf("a second jump should make it: %+v", r.Proof)
	}
}

func TestWorkGrowsWithTheNumberOfBlocks(t *testing.T) {
	steps := func(blocks int) (count int) {
		s := scenarioOf(t, "air=best&course="+strings.Repeat("g180l32", blocks))
		_, _ = PlanWith(s, routeTechniques, func(float64) bool { count++; return true })
		return count
	}
	if few, many := steps(20), steps(80); many > 5*few {
		t.Errorf("20 blocks take %d steps, and 80 take %d", few, many)
	}
}

func TestPlanningStopsWhenAsked(t *testing.T) {
	if _, err := PlanRoute(scenarioOf(t, "course=g100l32"), func(float64) bool { return false }); !errors.Is(err, ErrCancelled) {
		t.Error(err)
	}
	if _, err := PlanRoute(scenarioOf(t, "hops=2"), goOn); !errors.Is(err, errNoCourse) {
		t.Error(err)
	}
}
