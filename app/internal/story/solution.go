package story

import (
	"math"

	"fuser2/physics/solve"
	"fuser2/physics/words"
)

// Solution sums up a search. It says what was searched, and leads with the reader's own pattern if that does better.
func Solution(o *solve.Outcome) string {
	verb, unit := "averages", "u/s"
	if o.Goal == solve.Distance {
		verb, unit = "covers", "units"
	}
	best := &o.Found[0]
	result := words.Legacy("%s %.2f %s", verb, o.Score(best), unit)
	failed, fatal := best.Failure()
	if fatal {
		result = words.Legacy("kills the player at hop %d", failed.Number)
	} else if failed != nil {
		result = words.Legacy("falls short at hop %d", failed.Number)
	}
	switch {
	case o.OwnIsBetter():
		own := words.Legacy("%s %.2f %s", verb, o.Score(o.Own), unit)
		if made := solve.HopsMade(o.Own); made > solve.HopsMade(best) || Failed(o.Own.Run) {
			own = "makes " + words.Count(made, "hop") + " and " + own
		}
		return words.Legacy("Your own pattern, %s, %s. The search tried only %s, and what it found does less well: %s %s.",
			o.Own.Scenario.Pattern+ownFog(o), own, searched, best.Scenario.Pattern, result)
	case fatal:
		return words.Legacy("The search of %s does not count fall damage. Its winner, %s, %s.", searched, best.Scenario.Pattern, result)
	case failed != nil:
		return words.Legacy("Of %s, none was found that makes the rise: the furthest %s.", searched, result)
	case o.Exact:
		return words.Legacy("Of all %s, the best is %s, which %s. %s", searched, best.Scenario.Pattern, result, gainOfMixing(o))
	default:
		return words.Legacy("Of %s, the best found is %s, which %s. %s", searched, best.Scenario.Pattern, result, gainOfMixing(o))
	}
}

func gainOfMixing(o *solve.Outcome) string {
	pure := math.Inf(-1)
	for i := 1; i < len(o.Found); i++ {
		if r := &o.Found[i]; !r.LastHop().FellShort {
			pure = max(pure, o.Score(r))
		}
	}
	switch gain := o.Score(&o.Found[0]) - pure; {
	case math.IsInf(gain, 1):
		return "Neither technique makes the rise alone."
	case gain > 0:
		return words.Legacy("That is %.2f more than either technique alone.", gain)
	default:
		return "Mixing gains nothing here: one technique alone does as well."
	}
}

const searched = "normal and standup hops with 1 to 3 frames on the ground"

func ownFog(o *solve.Outcome) string {
	if o.Own.Scenario.Fog == 1 {
		return ""
	}
	return words.Legacy(" (fog %d)", o.Own.Scenario.Fog)
}
