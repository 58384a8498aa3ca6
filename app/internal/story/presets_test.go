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

// jumpOfKind holds if three strafers of rising skill make a whole, uncropped jump of a kind, each further than the last.
func jumpOfKind(kind run.Kind, tiers string) claim {
	return claim{func(r []scenario.Study) bool {
		return kind.Tiers().Of(wholeUnits(&r[0])) == kind.Tiers().Of(lastJump(&r[0]).Distance) &&
			lastJump(&r[1]).Distance < lastJump(&r[0]).Distance && lastJump(&r[0]).Distance < lastJump(&r[2]).Distance &&
			Surprises(r) == nil && !slices.ContainsFunc(r, func(c scenario.Study) bool { return lastJump(&c).Kind != kind || lastJump(&c).Failed })
	}, []string{tiers, "estimates"}}
}

func hasTheBestCountOfStrafes(c scenario.Study) bool {
	for c.Scenario.Strafes = 1; c.Scenario.Strafes <= 30; c.Scenario.Strafes++ {
		if other, _ := c.Scenario.Run(); lastJump(new(other.Study())).Distance > lastJump(&c).Distance {
			return false
		}
	}
	return true
}

// Each preset's figures are computed, but its words take a side. This is what they rely on.
// It is also the list of page addresses, from which none may be taken.
var presetClaims = map[string]claim{
	"standup-or-normal": {holds: func(r []scenario.Study) bool { return lastHeight(&r[0]) > lastHeight(&r[1]) }},
	"standup-in-half-life": {holds: func(r []scenario.Study) bool {
		return lastLaunch(&r[0]) == lastLaunch(&r[1]) && r[0].LastHop().AirMs > r[1].LastHop().AirMs
	}},
	"ducking-early": {holds: func(r []scenario.Study) bool {
		return r[0].Summary.FinalSpeed < r[1].Summary.FinalSpeed && r[1].LastHop().LandDucked
	}},
	"fastest-mixture": {
		func(r []scenario.Study) bool {
			return averageSpeed(&r[0]) > max(averageSpeed(&r[1]), averageSpeed(&r[2]))
		},
		[]string{"n2s2s2n1", "323.27", "313.27", "310.02"},
	},
	"sticky-ground": {
		func(r []scenario.Study) bool {
			return lowestSpeed(&r[0]) > lowestSpeed(&r[1]) && lowestSpeed(&r[1]) > lowestSpeed(&r[2])
		},
		[]string{"101.8 u/s at 100 fps", "40.8 at 250", "8.8 at 1000"},
	},
	"restore-rate": {holds: func(r []scenario.Study) bool {
		return lowestSpeed(&r[1]) > 2*lowestSpeed(&r[0]) && lowestSpeed(&r[1]) > 0.9*lowestSpeed(&r[2]) && lowestSpeed(&r[1]) < 1.1*lowestSpeed(&r[2])
	}},
	"frames-on-the-ground": {
		func(r []scenario.Study) bool { return r[1].Hops[1].Prestrafe > r[2].Hops[1].Prestrafe },
		[]string{"one frame costs 0.00"},
	},
	"two-frames-or-one": {holds: func(r []scenario.Study) bool {
		return r[0].Hops[1].Cropped && !r[1].Hops[1].Cropped && r[1].Summary.FinalSpeed > r[0].Summary.FinalSpeed
	}},
	"full-jump-again": {
		func(r []scenario.Study) bool { return lastStamina(&r[0]) == 0 && lastStamina(&r[1]) > 0 },
		[]string{"1,320 ms", "44.99"},
	},
	"slow-without-the-cap": {holds: func(r []scenario.Study) bool {
		return averageSpeed(&r[0]) < averageSpeed(&r[1]) && !r[0].Settings.Cap && !r[1].Settings.Cap &&
			averageSpeed(&r[2]) > averageSpeed(&r[3]) && !r[2].Hops[1].Cropped && r[3].Hops[1].Cropped
	}},
	"old-engine-at-144-fps": {
		func(r []scenario.Study) bool { return r[1].Summary.Frames > r[0].Summary.Frames },
		[]string{"6 ms", "86.4%"},
	},
	"row-of-blocks": {holds: func(r []scenario.Study) bool {
		return !r[0].LastHop().FellShort && lastStamina(&r[0]) > lastStamina(&r[1])
	}},
	"countjump": {
		func(r []scenario.Study) bool {
			jump := r[0].LastHop()
			return jump.Stamina == 0 && !jump.Cropped && jump.Distance > r[1].LastHop().Distance
		},
		[]string{"21 frames"},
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
	"how-many-strafes":   {holds: func(r []scenario.Study) bool { return hasTheBestCountOfStrafes(r[0]) && hasTheBestCountOfStrafes(r[1]) }},
	"can-this-row-be-done": {holds: func(r []scenario.Study) bool {
		plan, _ := solve.PlanRoute(r[0].Scenario, func(float64) bool { return true })
		return plan.Makes && plan.Played(r[0].Scenario) == r[0].Scenario && strings.HasPrefix(link.Strafer(r[0].Scenario.Values()), "skilled")
	}},
	"low-ceiling": {holds: func(r []scenario.Study) bool {
		return r[0].Hops[0].AirMs < r[1].Hops[0].AirMs && r[0].Hops[0].Budget.Stamina < r[1].Hops[0].Budget.Stamina
	}},
	"double-duck-after-landing": {holds: func(r []scenario.Study) bool { return r[0].Hops[1].Prestrafe < r[1].Hops[1].Prestrafe }},
}

func TestEachPresetsAnswerIsTrueOfItsRun(t *testing.T) {
	if len(Presets) != len(presetClaims) {
		t.Errorf("there are %d presets and %d claims", len(Presets), len(presetClaims))
	}
	for _, preset := range Presets {
		t.Run(preset.Slug, func(t *testing.T) {
			claim, results := presetClaims[preset.Slug], play(t, preset.Link)
			answer := preset.Answer(results)
			if claim.holds == nil || !claim.holds(results) {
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
	r := play(t, mixtureLink)
	answer, err := solve.Solve(r[0].Scenario, solve.AverageSpeed, nil)
	if err != nil {
		t.Fatal(err)
	}
	linked := []string{r[0].Scenario.Pattern, r[1].Scenario.Pattern, r[2].Scenario.Pattern}
	if solved := []string{answer.Best, answer.Normal, answer.Standup}; !slices.Equal(linked, solved) {
		t.Errorf("the link has %v, but the solver finds %v", linked, solved)
	}
}
