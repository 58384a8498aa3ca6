package review_test

import (
	"math"
	"slices"
	"testing"

	"fuser2/app/internal/review"
	"fuser2/physics/run"
)

func gainOf(v *review.Review, jump int, change review.Change) (float64, review.WhatIf) {
	c := review.ClipOf(v, &v.Jumps[jump])
	c.Change = change
	w := c.WhatIf()
	if w.Reach == review.Further {
		return w.Units, w
	}
	return 0, w
}

// soundAdvice holds each tip to the what-if that the page would open for it.
func soundAdvice(t *testing.T, v *review.Review) review.Advice {
	t.Helper()
	advice, named := review.Advise(v), map[int]bool{}
	for _, tip := range advice.Tips {
		gain, w := gainOf(v, tip.Jump, tip.Change)
		lands := w.Block != review.LosesBlock && w.Block != review.StillMisses && (w.Block == review.MakesBlock) == tip.Saves
		isBest := tip.Change == tip.Change.What.Suggested(v, &v.Jumps[tip.Jump])
		if math.Abs(gain-tip.Units) > 0.001 || !lands || !isBest || w.Touched || w.Strays || named[tip.Jump] {
			t.Errorf("%+v replays with a gain of %v, and the block %q", tip, gain, w.Block)
		}
		named[tip.Jump] = true
	}
	return advice
}

func habitsOf(advice review.Advice) (kinds []review.HabitKind) {
	for _, h := range advice.Habits {
		kinds = append(kinds, h.Kind)
	}
	return kinds
}

func TestPlantedLateJumpsAreNamedWorstFirst(t *testing.T) {
	for seed := range uint64(4) {
		hops, late := slices.Repeat([]plannedHop{{1, 45, 0.6}}, 12), []int{1 + int(seed), 6, 9}
		for i, jump := range late {
			hops[jump].fog = 8 - 2*i
		}
		advice := soundAdvice(t, review.Of(simulated(seed, hops)))
		if len(advice.Tips) != 3 || !slices.Equal(habitsOf(advice), []review.HabitKind{review.LateJumps}) || advice.Habits[0].Jumps != 3 {
			t.Fatalf("seed %d: %+v", seed, advice)
		}
		for i, tip := range advice.Tips {
			if tip.Jump != late[i] || tip.Change != (review.Change{What: review.ChangeFog, To: 1}) || tip.SoonerMs < 50 {
				t.Errorf("seed %d: tip %d is %+v", seed, i, tip)
			}
		}
	}
}

func TestAPlantedHabitIsNamedAndNoOther(t *testing.T) {
	for want, hop := range map[review.HabitKind]plannedHop{
		"": {1, 45, 0}, review.OverCap: {1, 0, 1.7}, review.EarlyDuck: {1, 2, 2.2},
	} {
		got := habitsOf(soundAdvice(t, review.Of(simulated(5, slices.Repeat([]plannedHop{hop}, 10)))))
		if want == "" && len(got) > 0 || want != "" && !slices.Contains(got, want) || slices.Contains(got, review.LateJumps) {
			t.Errorf("%+v gives %v, want %q", hop, got, want)
		}
	}
	got := habitsOf(review.Advise(review.Of(simulated(5, slices.Repeat([]plannedHop{{1, 0, 0}}, 10)))))
	if !slices.Equal(got, []review.HabitKind{review.NoStandup}) {
		t.Errorf("normal hops give %v", got)
	}
}

func TestNoValueGainsMoreThanTheSuggestedOne(t *testing.T) {
	v := review.Of(simulated(6, seededHops(6, 4)))
	for jump := 1; jump < len(v.Jumps); jump++ {
		for what, step := range map[review.What]float64{review.ChangeFog: 1, review.ChangeDuck: 15, review.ChangePrestrafe: 7.5} {
			best, _ := gainOf(v, jump, what.Suggested(v, &v.Jumps[jump]))
			for to := what.Option().Min; to <= min(what.Option().Max, 60*step); to += step {
				if gain, _ := gainOf(v, jump, review.Change{What: what, To: to}); gain > best+0.1 {
					t.Errorf("jump %d: %s %v gains %v, and the suggestion %v", jump, what, to, gain, best)
				}
			}
		}
	}
}

func TestTheSecondFrameIsSuggestedWhereTheFirstWouldBeCropped(t *testing.T) {
	v := realDemo(t, "kreedz-bhops.dem")
	jump := slices.IndexFunc(v.Jumps, func(j run.Jump) bool { return v.Record(j.Frame) == 1637 })
	suggested := review.ChangeFog.Suggested(v, &v.Jumps[jump])
	first, _ := gainOf(v, jump, review.Change{What: review.ChangeFog, To: 1})
	best, _ := gainOf(v, jump, suggested)
	if suggested.To != 2 || math.Abs(first-16.9) > 0.05 || math.Abs(best-26) > 0.05 {
		t.Errorf("FOG %v gains %v, and FOG 1 %v", suggested.To, best, first)
	}
}

func TestAdviceForRealDemosReplaysAsItSays(t *testing.T) {
	onMap := review.OnMap(realDemo(t, "standups-60fps.dem").Recording, realMap(t, "cs_backalley.bsp"))
	for want, v := range map[review.HabitKind]*review.Review{
		review.OverCap: realDemo(t, "kreedz-bhops.dem"), review.LateJumps: realDemo(t, "gappy-40fps.dem"), "": onMap,
	} {
		if advice := soundAdvice(t, v); len(advice.Tips) != 3 || want != "" && !slices.Contains(habitsOf(advice), want) {
			t.Errorf("want the habit %q: %+v", want, advice)
		}
	}
}

func TestOnAMapOnlyWhatLandsIsAdvised(t *testing.T) {
	for _, name := range []string{"course-clean.csv", "course-slips.csv"} {
		if advice := soundAdvice(t, onTestbed(t, testbed(t), name)); len(advice.Tips) == 0 {
			t.Errorf("%s: %+v", name, advice)
		}
	}
}

func TestAnAdvisersStepsRiseToOne(t *testing.T) {
	a, steps := review.NewAdviser(played), 0
	for before, done := 0.0, 0.0; done < 1; steps++ {
		if before, done = done, a.Step(); done < before {
			t.Fatalf("%v follows %v", done, before)
		}
	}
	if advice := a.Advice(); steps < len(played.Jumps) || advice.Tried != len(played.Jumps) || a.Step() != 1 {
		t.Errorf("%d steps give %+v", steps, advice)
	}
}
