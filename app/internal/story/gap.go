package story

import (
	"cmp"
	"slices"

	"fuser2/physics/link"
	"fuser2/physics/reach"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Gap says which hops of a scenario make a target, what the others lack, and whose strafing that takes.
func Gap(s scenario.Scenario, c *reach.Answer) (lines []string) {
	among := func(holds func(*reach.Attempt) bool) (hops []reach.Attempt, named string) {
		var numbers []int
		for _, hop := range c.Hops {
			if holds(&hop) {
				hops, numbers = append(hops, hop), append(numbers, hop.Number)
			}
		}
		return hops, words.Numbered("hop", numbers)
	}
	best := func(hops []reach.Attempt, by func(reach.Attempt) float64) reach.Attempt {
		return slices.MaxFunc(hops, func(a, b reach.Attempt) int { return cmp.Compare(by(a), by(b)) })
	}
	widest := func(h reach.Attempt) float64 { return h.Widest }

	if hops, named := among((*reach.Attempt).Makes); hops != nil {
		lines = append(lines, "Yes with "+named+". "+madeBy(best(hops, widest), c.Target))
	}
	if hops, named := among(func(h *reach.Attempt) bool { return h.Fatal }); hops != nil {
		lines = append(lines, "No with "+named+": the player gets there, but the fall kills.")
	}
	if hops, named := among(func(h *reach.Attempt) bool { return !h.Lands && h.Widest > 0 }); hops != nil {
		hop := best(hops, widest)
		lines = append(lines, words.Legacy("No with %s. Hop %d %s%s", named, hop.Number, missedBy(hop, c.Target), wouldDo(hop)))
	}
	if hops, named := among(func(h *reach.Attempt) bool { return !h.Lands && h.Widest == 0 }); hops != nil {
		hop := best(hops, func(h reach.Attempt) float64 { return h.Highest })
		lines = append(lines, words.Legacy("No with %s: the far side is too high. Hop %d gets the feet up to %.2f.%s", named, hop.Number, hop.Highest, wouldDo(hop)))
	}
	if s.Headroom > 0 && c.Rise != 0 {
		lines = append(lines, "The ceiling is level, and stays where the scenario has it: it does not follow the far side.")
	}
	if s.Course == "" && s.RunUp > 0 {
		lines = append(lines, "The run-up has no edge friction, as over a shallow pit. A course over a deep one has it.")
	}
	if s.Course == "" && len(c.Hops) < s.Hops {
		lines = append(lines, words.Legacy("The run fails at hop %d, so no later hop is tried.", len(c.Hops)))
	}
	return append(lines, slices.DeleteFunc([]string{tierOfGap(&s, c), "This is with " + link.Strafer(s.Values()) + "."}, func(line string) bool { return line == "" })...)
}

func madeBy(hop reach.Attempt, target reach.Target) string {
	text := words.Legacy("Hop %d could cross %.2f, with a duck at %d ms", hop.Number, hop.Widest, hop.DuckMs)
	if hop.LeastPrestrafe >= 0 {
		text += words.Legacy("; for %g it needs a prestrafe of %.2f u/s", target.Gap, hop.LeastPrestrafe)
	}
	if hop.Damage > 0 {
		text += words.Legacy(". The landing costs %.1f health", hop.Damage)
	}
	return text + "."
}

func missedBy(hop reach.Attempt, target reach.Target) string {
	text := words.Legacy("could cross %.2f, which is %.2f short", hop.Widest, target.Gap-hop.Widest)
	if hop.Widest >= target.Gap {
		text = "gets far enough, but does not end on the far side"
	}
	if hop.Cropped {
		text += words.Legacy(", as the cap crops its %.2f u/s", hop.Prestrafe)
	}
	return text + "."
}

// wouldDo names each change that is enough by itself.
func wouldDo(hop reach.Attempt) string {
	since := "the last take-off"
	if hop.Number == 1 {
		since = "the start"
	}
	wait := words.Legacy("running on until %d ms after %s", hop.WaitMs, since)
	switch prestrafe := words.Legacy("a prestrafe of %.2f u/s", hop.LeastPrestrafe); {
	case hop.LeastPrestrafe >= 0 && hop.WaitMs >= 0:
		return " It would make it with " + prestrafe + ", or by " + wait + "."
	case hop.LeastPrestrafe >= 0:
		return " It would make it with " + prestrafe + "."
	case hop.WaitMs >= 0:
		return " It would make it by " + wait + "."
	default:
		return " Neither another prestrafe nor a wait was found that is enough alone."
	}
}

// tierOfGap rates a level gap as each kind of jump that the hops are.
func tierOfGap(s *scenario.Scenario, c *reach.Answer) string {
	var kinds []run.Kind
	var ratings []string
	for _, hop := range c.Hops {
		if hop.Kind != "" && !slices.Contains(kinds, hop.Kind) {
			kinds, ratings = append(kinds, hop.Kind), append(ratings, rating(hop.Kind, c.Gap)+" for a "+hop.Kind.Name())
		}
	}
	if c.Rise != 0 || ratings == nil {
		return ""
	}
	text := words.Legacy("In uq_jumpstats' tiers, %g is %s.", c.Gap, words.List(ratings))
	if !run.TiersHold(s.FPS, &s.Settings) {
		text += " They are meant for 100 fps on a standard CS server, which this is not."
	}
	return text
}

func rating(kind run.Kind, distance float64) string {
	tiers := kind.Tiers()
	switch name, top := tiers.Of(distance), tiers[len(tiers)-1]; {
	case name == "":
		return words.Legacy("under the lowest (%g)", tiers[0])
	case distance > top:
		return words.Legacy("%s over the highest (%s, %g)", words.Shortest(float64(int(100*(distance-top)+0.5))/100), name, top)
	default:
		return "“" + name + "”"
	}
}
