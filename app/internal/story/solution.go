package story

import (
	"math"

	"fuser2/physics/solve"
	"fuser2/physics/words"
)

// Solution sums up a search. It says what was searched, and leads with the reader's own pattern if that does better.
func Solution(o *solve.Outcome) string {
	best, byDistance := &o.Found[0], o.Goal == solve.Distance
	pattern, score := best.Scenario.Pattern, o.Score(best)
	failed, fatal := best.Failure()
	failedHop := 0
	if failed != nil {
		failedHop = failed.Number
	}
	switch {
	case o.OwnIsBetter():
		made := solve.HopsMade(o.Own)
		hopsMatter := made > solve.HopsMade(best) || Failed(o.Own.Run)
		return words.Paragraph(
			words.Say("solution.own", "pattern", o.Own.Scenario.Pattern, "fog", o.Own.Scenario.Fog,
				"counted", hopsMatter, "hops", made, "distance", byDistance, "score", o.Score(o.Own)),
			words.Say("solution.worse", "pattern", pattern, "hop", failedHop, "fatal", fatal, "distance", byDistance, "score", score))
	case fatal:
		return words.Say("solution.fatal", "pattern", pattern, "hop", failedHop)
	case failed != nil:
		return words.Say("solution.short", "hop", failedHop)
	default:
		winner := words.Say("solution.best", "exact", o.Exact, "pattern", pattern, "distance", byDistance, "score", score)
		return words.Paragraph(winner, tellGain(gainOfMixing(o)))
	}
}

// gainOfMixing is the best mixture's lead over the better technique alone. It is infinite if neither makes the rise.
func gainOfMixing(o *solve.Outcome) float64 {
	pure := math.Inf(-1)
	for i := 1; i < len(o.Found); i++ {
		if study := &o.Found[i]; !study.LastHop().FellShort {
			pure = max(pure, o.Score(study))
		}
	}
	return o.Score(&o.Found[0]) - pure
}

func tellGain(gain float64) string {
	switch {
	case math.IsInf(gain, 1):
		return words.Say("solution.only-mixed")
	case gain > 0:
		return words.Say("solution.gain", "gain", gain)
	default:
		return words.Say("solution.no-gain")
	}
}
