package solve

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

const plainHand = "air=human&strafes=3&turn=150&switch=50"

// rowUnder lays a block of some length under each landing of a run over a floor.
func rowUnder(t *testing.T, address string, length float64, r *rand.Rand) (row link.Course) {
	t.Helper()
	result, err := scenarioOf(t, address).Run()
	if err != nil {
		t.Fatal(err)
	}
	far := -16.0
	for i, frame := range result.Frames[1:] {
		if before := result.Frames[i].State; frame.State.OnGround && !before.OnGround {
			near := math.Round(float64(frame.State.Origin.X) + 8 - (length-2)*r.Float64())
			row, far = append(row, link.Block{Gap: near - far, Length: length}), near+length
		}
	}
	return row
}

func TestARunThatFinishesIsThePlanJustAsItWasLoaded(t *testing.T) {
	r, finished := rand.New(rand.NewPCG(18, 1)), 0
	pick := func(values ...string) string { return values[r.IntN(len(values))] }
	for range 30 {
		keys := fmt.Sprintf("%s&pattern=%s&duck=%d&fog=%d&release=%s&speed=%d", pick("air=cap", "air=human&ease=1", plainHand, "air=none"),
			pick("n", "s", "sd", "dn2", "sv280n"), 100+r.IntN(400), 1+r.IntN(3), pick("0", "0", "620"), 220+r.IntN(70))
		s := scenarioOf(t, keys+"&pit=40&course="+rowUnder(t, keys+"&hops=3", 8, r).String())
		if !arrives(t, s) {
			continue
		}
		finished++
		route, err := planFor(s, goOn)
		if route.measureMargins(s); err != nil || !route.Makes || route.Played(s) != s || !isTrue(t, route, s) {
			t.Errorf("%+v: %+v, %v", s, route, err)
		}
	}
	if finished < 15 {
		t.Errorf("only %d runs finished", finished)
	}
}

func TestAPlayedPlanIsKeptThroughAnEditThatItSurvives(t *testing.T) {
	const address = plainHand + "&course=g160l32g160l32g216l32g160l32g160l32"
	played, kept := new(plan(t, address)).Played(scenarioOf(t, address)), 0
	for gap := 212; gap <= 222; gap++ {
		played.Course = fmt.Sprintf("g160l32g160l32g%dl32g160l32g160l32", gap)
		r, err := planFor(played, goOn)
		if err != nil || gap <= 218 && !r.Makes || arrives(t, played) && r.Played(played) != played {
			t.Errorf("gap %d: %+v, %v", gap, r, err)
		}
		if r.Own && r.Makes {
			kept++
		}
	}
	if kept == 0 {
		t.Error("the plan survives no edit")
	}
}

func TestALevelThatFinishesWithTheOwnPatternCountsEvenIfItIsNotSearched(t *testing.T) {
	r, hopeless := rand.New(rand.NewPCG(18, 2)), Route{Hops: []run.Hop{{FellShort: true, Miss: run.Short, ShortBy: 100}}}
	for i, skill := range skillNames()[:len(link.Skills)+1] {
		keys := scenario.Link{}.WithScenarios(withSkill(scenarioOf(t, "pattern=s&duck=650&hops=3&pit=40"), skill)).String()
		s := scenarioOf(t, keys+"&air=best&course="+rowUnder(t, keys, 2, r).String())
		found, err := withLeastSkill(s, hopeless, func() func(float64) bool { return goOn })
		if err != nil || !found.Borrowed || !arrives(t, found.Played(s)) || !slices.Contains(skillNames()[:i+1], found.Skill) {
			t.Errorf("%s finishes, but the route is %+v, %v", skill, found, err)
		}
	}
}

func TestATryIsCloserByItsLastBlockAndThenByTheSameMiss(t *testing.T) {
	try := func(from int, miss run.Miss, by float64) *Route {
		return &Route{Hops: []run.Hop{{Block: from}, {Block: from + 1, FellShort: true, Miss: miss, ShortBy: by}}}
	}
	for own, want := range map[*Route]bool{
		try(3, run.Short, 90): true, try(2, run.Short, 4): true, try(2, run.Short, 5): false,
		try(2, run.Wall, 0): false, try(1, run.Short, 1): false,
	} {
		if own.isCloserThan(try(2, run.Short, 5)) != want {
			t.Errorf("%+v: want %v", own.Hops[1], want)
		}
	}
}
