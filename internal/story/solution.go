package story

import (
	"math"

	"fuser2/internal/search"
	"fuser2/internal/words"
	"fuser2/physics/solve"
)

// Solution sums up a search. It says what was searched, and leads with the reader's own pattern if that does better.
func Solution(o *search.Outcome) string {
	verb, unit := "averages", "u/s"
	if o.Goal == solve.Distance {
		verb, unit = "covers", "units"
	}
	best := &o.Found[0]
	result := words.Say("%s %.2f %s", verb, o.Score(best), unit)
	failed, fatal := best.Failure()
	if fatal {
		result = words.Say("kills the player at hop %d", failed.Number)
	} else if failed != nil {
		result = words.Say("falls short at hop %d", failed.Number)
	}
	switch {
	case o.OwnIsBetter():
		own := words.Say("%s %.2f %s", verb, o.Score(o.Own), unit)
		if made := search.HopsMade(o.Own); made > search.HopsMade(best) || Failed(*o.Own) {
			own = "makes " + words.Count(made, "hop") + " and " + own
		}
		return words.Say("Your own pattern, %s, %s. The search tried only %s, and what it found does less well: %s %s.",
			o.Own.Label, own, search.Searched, best.Label, result)
	case fatal:
		return words.Say("The search of %s does not count fall damage. Its winner, %s, %s.", search.Searched, best.Label, result)
	case failed != nil:
		return words.Say("Of %s, none was found that makes the rise: the furthest %s.", search.Searched, result)
	case o.Exact:
		return words.Say("Of all %s, the best is %s, which %s. %s", search.Searched, best.Label, result, gainOfMixing(o))
	default:
		return words.Say("Of %s, the best found is %s, which %s. %s", search.Searched, best.Label, result, gainOfMixing(o))
	}
}

func gainOfMixing(o *search.Outcome) string {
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
		return words.Say("That is %.2f more than either technique alone.", gain)
	default:
		return "Mixing gains nothing here: one technique alone does as well."
	}
}
