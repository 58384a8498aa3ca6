package story

import (
	"math"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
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
		return words.Paragraph(winner, gainOfMixing(o))
	}
}

// gainOfMixing tells the best mixture's lead over the better technique alone.
func gainOfMixing(o *solve.Outcome) string {
	pure := math.Inf(-1)
	for i := 1; i < len(o.Found); i++ {
		if study := &o.Found[i]; !study.LastHop().FellShort {
			pure = max(pure, o.Score(study))
		}
	}
	switch gain := o.Score(&o.Found[0]) - pure; {
	case math.IsInf(gain, 1): // neither makes the rise
		return words.Say("solution.only-mixed")
	case gain > 0:
		return words.Say("solution.gain", "gain", gain)
	default:
		return words.Say("solution.no-gain")
	}
}

// Route says whether a scenario's course can be done. Only a proof says that it cannot.
func Route(s scenario.Scenario, r *solve.Route) []string {
	switch proof := r.Proof; {
	case r.Makes:
		return append(Plan(s, r), leastSkill(s, r))
	case proof.Block == 0:
		return []string{noPlan(s), closestTry(s, r), leastSkill(s, r)}
	case proof.Height:
		return []string{words.Say("route.too-high", "block", proof.Block, "needs", proof.Needs, "bound", proof.Bound), closestTry(s, r)}
	default:
		return []string{words.Say("route.too-far", "speed", s.Speed, "needs", proof.Needs, "bound", proof.Bound), closestTry(s, r)}
	}
}

// Plan is what Route says of a plan that makes it, but for the least skill.
func Plan(s scenario.Scenario, r *solve.Route) []string {
	yes := words.Say("route.yes", "strafer", link.Strafer(r.Played(s).Values()))
	if r.Borrowed {
		yes = words.Paragraph(yes, noPlan(s))
	}
	return nonEmpty(yes, hardest(r.Hardest()))
}

func noPlan(s scenario.Scenario) string {
	return words.Say("route.no-plan", "strafer", link.Strafer(s.Values()))
}

func closestTry(s scenario.Scenario, r *solve.Route) string {
	try := run.Run{Hops: r.Hops}
	switch f := failureOf(&try); {
	case f.hop == nil:
		return words.Say("route.stuck", "block", try.LastHop().Block)
	case f.hop.Miss == run.Long && s.Air == scenario.AirNone:
		return words.Paragraph(f.sentence(theTry), words.Say("route.no-brake"))
	default:
		return f.sentence(theTry)
	}
}

func hardest(m solve.Margin) string {
	if m.Block == 0 {
		return ""
	}
	return words.Say("route.hardest", "block", m.Block, "gap", m.Gap, "height", m.Height)
}

func leastSkill(s scenario.Scenario, r *solve.Route) string {
	switch {
	case r.Skill == solve.NoStrafing:
		return words.Say("route.no-strafing")
	case r.Skill == solve.Perfect && r.Makes:
		return words.Say("route.beyond-expert")
	case r.Skill == solve.Perfect:
		return words.Say("route.machine-only", "speed", r.SkillSpeed(s))
	case r.Skill != "":
		return words.Say("route.skill", "skill", words.Say("skill."+r.Skill), "speed", r.SkillSpeed(s))
	case r.Makes:
		return words.Say("route.no-named-skill")
	default:
		return words.Say("route.no-skill")
	}
}
