package story

import (
	"slices"
	"strings"
	"testing"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
)

type claim struct {
	holds   func([]scenario.Study) bool
	figures []string
}

// jumpOfKind holds if three levels of skill, each with its prestrafe, and a machine make a whole, uncropped jump of a kind, in their order.
func jumpOfKind(kind run.Kind, tiers string) claim {
	isAnotherJump := func(study scenario.Study) bool { return lastJump(&study).Kind != kind || lastJump(&study).Failed }
	return claim{func(s []scenario.Study) bool {
		for i, level := range []link.Skill{link.Skills[3], link.Skills[2], link.Skills[0]} {
			if s[i].Scenario.WithHand(level.Hand) != s[i].Scenario || s[i].Scenario.Speed != level.Prestrafe {
				return false
			}
		}
		return lastJump(&s[2]).Distance < lastJump(&s[1]).Distance &&
			kind.Tiers(250).Of(wholeUnits(&s[0])) == kind.Tiers(250).Of(lastJump(&s[0]).Distance) &&
			lastJump(&s[1]).Distance < lastJump(&s[0]).Distance && lastJump(&s[0]).Distance < lastJump(&s[3]).Distance &&
			Surprises(s) == nil && !slices.ContainsFunc(s, isAnotherJump)
	}, []string{tiers, "estimates"}}
}

func hasTheBestCountOfStrafes(study scenario.Study) bool {
	for study.Scenario.Strafes = 1; study.Scenario.Strafes <= 30; study.Scenario.Strafes++ {
		if other, _ := study.Scenario.Run(); lastJump(new(other.Study())).Distance > lastJump(&study).Distance {
			return false
		}
	}
	return true
}

// Each preset's figures are computed, but its words take a side. This is what they rely on.
// It is also the list of page addresses, from which none may be taken.
var presetClaims = map[string]claim{
	"standup-or-normal": {holds: func(s []scenario.Study) bool { return lastHeight(&s[0]) > lastHeight(&s[1]) }},
	"standup-in-half-life": {holds: func(s []scenario.Study) bool {
		return lastLaunch(&s[0]) == lastLaunch(&s[1]) && s[0].LastHop().AirMs > s[1].LastHop().AirMs
	}},
	"ducking-early": {holds: func(s []scenario.Study) bool {
		return s[0].Summary.FinalSpeed < s[1].Summary.FinalSpeed && s[1].LastHop().LandDucked
	}},
	"fastest-mixture": {
		func(s []scenario.Study) bool {
			return averageSpeed(&s[0]) > max(averageSpeed(&s[1]), averageSpeed(&s[2]))
		},
		[]string{"323.27", "313.27", "310.02"},
	},
	"sticky-ground": {
		func(s []scenario.Study) bool {
			return lowestSpeed(&s[0]) > lowestSpeed(&s[1]) && lowestSpeed(&s[1]) > lowestSpeed(&s[2])
		},
		[]string{"101.8 u/s at 100 fps", "40.8 at 250", "8.8 at 1000"},
	},
	"restore-rate": {holds: func(s []scenario.Study) bool {
		fast, restored, usual := lowestSpeed(&s[0]), lowestSpeed(&s[1]), lowestSpeed(&s[2])
		return restored > 2*fast && restored > 0.9*usual && restored < 1.1*usual
	}},
	"frames-on-the-ground": {
		func(s []scenario.Study) bool { return s[1].Hops[1].Prestrafe > s[2].Hops[1].Prestrafe },
		[]string{"One frame costs 0.00"},
	},
	"two-frames-or-one": {holds: func(s []scenario.Study) bool {
		return s[0].Hops[1].Cropped && !s[1].Hops[1].Cropped && s[1].Summary.FinalSpeed > s[0].Summary.FinalSpeed
	}},
	"full-jump-again": {
		func(s []scenario.Study) bool { return lastStamina(&s[0]) == 0 && lastStamina(&s[1]) > 0 },
		[]string{"1,320 ms", "44.99"},
	},
	"slow-without-the-cap": {holds: func(s []scenario.Study) bool {
		return averageSpeed(&s[0]) < averageSpeed(&s[1]) && !s[0].Settings.Cap && !s[1].Settings.Cap &&
			averageSpeed(&s[2]) > averageSpeed(&s[3]) && !s[2].Hops[1].Cropped && s[3].Hops[1].Cropped
	}},
	"old-engine-at-144-fps": {
		func(s []scenario.Study) bool { return s[1].Summary.Frames > s[0].Summary.Frames },
		[]string{"6 ms", "86.4%"},
	},
	"row-of-blocks": {holds: func(s []scenario.Study) bool {
		return !s[0].LastHop().FellShort && lastStamina(&s[0]) > lastStamina(&s[1])
	}},
	"countjump": {
		func(s []scenario.Study) bool {
			jump := s[0].LastHop()
			return jump.Stamina == 0 && !jump.Cropped && jump.Distance > s[1].LastHop().Distance
		},
		[]string{"costs no stamina"},
	},
	"long-jump":          jumpOfKind(run.LongJump, "good 240, pro 245, holy 250, leet 253 and god 255"),
	"high-jump":          jumpOfKind(run.HighJump, "leet 253 and god 255"),
	"count-jump":         jumpOfKind(run.CountJump, "good 250, pro 255, holy 260, leet 265 and god 267"),
	"double-count-jump":  jumpOfKind(run.DoubleCountJump, "good 250, pro 255, holy 260, leet 265 and god 270"),
	"multi-count-jump":   jumpOfKind(run.MultiCountJump, "leet 265 and god 270"),
	"standup-count-jump": jumpOfKind(run.StandupCountJump, "good 245, pro 250, holy 255, leet 260 and god 262"),
	"bhop":               jumpOfKind(run.Bhop, "good 230, pro 235, holy 240, leet 245 and god 247"),
	"standup-bhop":       jumpOfKind(run.StandupBhop, "leet 245 and god 247"),
	"weird-jump":         jumpOfKind(run.WeirdJump, "good 255, pro 260, holy 265, leet 270 and god 272"),
	"drop-bhop":          jumpOfKind(run.DropBhop, "good 240, pro 250, holy 265, leet 270 and god 272"),
	"how-many-strafes": {holds: func(s []scenario.Study) bool {
		return hasTheBestCountOfStrafes(s[0])
	}},
	"can-this-row-be-done": {holds: func(s []scenario.Study) bool {
		plan, _ := solve.PlanRoute(s[0].Scenario, goOn)
		return plan.Makes && plan.Played(s[0].Scenario) == s[0].Scenario &&
			strings.HasPrefix(link.Strafer(s[0].Scenario.Values()), "skilled")
	}},
	"low-ceiling": {holds: func(s []scenario.Study) bool {
		return s[0].Hops[0].AirMs < s[1].Hops[0].AirMs && s[0].Hops[0].Budget.Stamina < s[1].Hops[0].Budget.Stamina
	}},
	"double-duck-after-landing": {holds: func(s []scenario.Study) bool { return s[0].Hops[1].Prestrafe < s[1].Hops[1].Prestrafe }},
}

func TestEachPresetsAnswerIsTrueOfItsRun(t *testing.T) {
	if len(Presets) != len(presetClaims) {
		t.Errorf("there are %d presets and %d claims", len(Presets), len(presetClaims))
	}
	for _, preset := range Presets {
		t.Run(preset.Slug, func(t *testing.T) {
			claim, studies := presetClaims[preset.Slug], play(t, preset.Link)
			answer := preset.Answer(studies)
			if claim.holds == nil || !claim.holds(studies) {
				t.Errorf("nothing bears out: %s", answer)
			}
			says(t, answer, claim.figures...)
			wellFormed(t, answer)
		})
	}
}

func TestAPresetIsKnownByItsScenariosAlone(t *testing.T) {
	for _, preset := range Presets {
		if found, _ := PresetOf(parse(t, preset.Link+"&theme=dark")); found.Slug != preset.Slug {
			t.Errorf("%s is taken for %q", preset.Slug, found.Slug)
		}
		if found, isPreset := PresetOf(parse(t, preset.Link+"&gravity=801")); isPreset {
			t.Errorf("%s would keep its answer with another gravity", found.Slug)
		}
	}
}

func TestTheMixtureIsTheSolversAnswer(t *testing.T) {
	s := play(t, mixtureLink)
	answer, err := solve.Solve(s[0].Scenario, solve.AverageSpeed, nil)
	if err != nil {
		t.Fatal(err)
	}
	linked := []string{s[0].Scenario.Pattern, s[1].Scenario.Pattern, s[2].Scenario.Pattern}
	if solved := []string{answer.Best, answer.Normal, answer.Standup}; !slices.Equal(linked, solved) {
		t.Errorf("the link has %v, but the solver finds %v", linked, solved)
	}
}

func TestEachPresetGivesItsFiguresInOrder(t *testing.T) {
	want := map[string]string{
		"standup-or-normal":         "4 34.33 33.15 80",
		"standup-in-half-life":      "44.99 44.99 60",
		"ducking-early":             "3 394.96 50 550 471.92",
		"fastest-mixture":           "4 323.27 313.27 310.02",
		"frames-on-the-ground":      "250 0.00 39.45 72.29",
		"two-frames-or-one":         "348.01 239.98 293.10",
		"full-jump-again":           "1,320 100 44.99 34.63",
		"countjump":                 "296.01 275.00 260.78 248.45",
		"double-duck-after-landing": "61.74 10.00",
		"long-jump":                 "257 250 225 270 240 245 250 253 255", // the other named jumps share its sentence
		"how-many-strafes":          "7 248 238 3 245 12",
		"sticky-ground":             "101.8 100 40.8 250 8.8 1000",
		"restore-rate":              "250 40.8 100 98.0 101.8 100",
		"slow-without-the-cap":      "335.84 420.16 312.59 295.82",
		"old-engine-at-144-fps":     "6 86.4 305 264",
		"row-of-blocks":             "776 24 666 32.71 34.33",
		"can-this-row-be-done":      "4 2,570",
		"low-ceiling":               "16 260 670 1046 636 19 12",
	}
	for _, preset := range Presets {
		if numbers, listed := want[preset.Slug]; listed {
			reads(t, numbersIn(preset.Answer(play(t, preset.Link))), numbers)
		}
	}
}

func TestEachTopicHasATitleAndEachPresetAQuestion(t *testing.T) {
	for _, topic := range Topics {
		wellFormed(t, topic.Title())
		for _, preset := range topic.Presets {
			says(t, preset.Question(), "?")
		}
	}
	reads(t, FirstScreen().Question(), "Normal or standup bhop: which jumps higher?")
}

func TestHowFarNamesTheLongJumpAndTheFurthest(t *testing.T) {
	var jumps [][]scenario.Study
	for _, preset := range NamedJumps {
		jumps = append(jumps, play(t, preset.Link))
	}
	reads(t, numbersIn(HowFar(jumps[:3])), "225 257 3 266")
	says(t, HowFar(jumps[:3]), "with a count jump")
	says(t, HowFar(jumps), "a double count jump, a multi count jump", "272")
}
