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
func Gap(s scenario.Scenario, answer *reach.Answer) (lines []string) {
	var groups [gapOutcomes]attemptGroup
	for _, hop := range answer.Hops {
		groups[outcomeOf(&hop)].add(&hop)
	}
	for _, group := range groups {
		if group.numbers != nil {
			lines = append(lines, group.sentences(answer.Target))
		}
	}
	if s.Headroom > 0 && answer.Rise != 0 {
		lines = append(lines, words.Say("gap.ceiling"))
	}
	if s.Course == "" && s.RunUp > 0 {
		lines = append(lines, words.Say("gap.run-up"))
	}
	if s.Course == "" && len(answer.Hops) < s.Hops {
		lines = append(lines, words.Say("gap.untried", "hop", len(answer.Hops)))
	}
	return append(lines, nonEmpty(tierOfGap(&s, answer), words.Say("gap.strafer", "strafer", link.Strafer(s.Values())))...)
}

// The outcomes of an attempt at a gap, in the order in which they are told.
const (
	gapMade = iota
	gapFatal
	gapTooFar
	gapTooHigh
	gapOutcomes
)

func outcomeOf(hop *reach.Attempt) int {
	switch {
	case hop.Makes():
		return gapMade
	case hop.Lands:
		return gapFatal
	case hop.Widest > 0:
		return gapTooFar
	default:
		return gapTooHigh
	}
}

// An attemptGroup is the hops with one outcome.
type attemptGroup struct {
	numbers []int
	hops    []*reach.Attempt
	best    *reach.Attempt // the widest, or the highest if the far side is too high
}

func (g *attemptGroup) add(hop *reach.Attempt) {
	g.numbers, g.hops = append(g.numbers, hop.Number), append(g.hops, hop)
	if g.best == nil || hop.Widest > g.best.Widest || outcomeOf(hop) == gapTooHigh && hop.Highest > g.best.Highest {
		g.best = hop
	}
}

func (g *attemptGroup) sentences(target reach.Target) string {
	hops, best, gap := nameHops(g.numbers), g.best, target.Gap
	widest, highest := reach.Shown(best.Widest, gap), reach.Shown(best.Highest, target.Rise)
	switch outcomeOf(best) {
	case gapMade:
		return words.Say("gap.yes", "hops", hops, "hop", best.Number, "widest", best.Widest, "duck", best.DuckMs,
			"known", best.LeastPrestrafe >= 0, "gap", gap, "prestrafe", best.LeastPrestrafe, "damage", best.Damage)
	case gapFatal:
		return words.Say("gap.fatal", "hops", hops)
	case gapTooFar:
		return words.Paragraph(words.Say("gap.too-far", "hops", hops, "hop", best.Number, "enough", best.Widest >= gap,
			"widest", widest, "by", gap-widest, "cropped", best.Cropped, "prestrafe", best.Prestrafe), g.remedies())
	default:
		return words.Paragraph(words.Say("gap.too-high", "hops", hops, "hop", best.Number, "highest", highest), g.remedies())
	}
}

// remedies names a starting speed and a wait that are each enough for one of the hops.
func (g *attemptGroup) remedies() string {
	first := func(has func(*reach.Attempt) bool) *reach.Attempt {
		for _, mustJump := range []bool{true, false} {
			if i := slices.IndexFunc(g.hops, func(h *reach.Attempt) bool { return has(h) && (h.Technique.Jumps() || !mustJump) }); i >= 0 {
				return g.hops[i]
			}
		}
		return nil
	}
	var speed, wait string
	if hop := first(func(h *reach.Attempt) bool { return h.StartSpeed > 0 }); hop != nil {
		speed = words.Say("gap.speed", "hop", hop.Number, "speed", hop.StartSpeed)
	} else if hop := first(func(h *reach.Attempt) bool { return h.LeastPrestrafe >= 0 }); hop != nil {
		speed = words.Say("gap.prestrafe", "hop", hop.Number, "prestrafe", hop.LeastPrestrafe)
	}
	entered := first(func(h *reach.Attempt) bool { return h.WaitKey != "" })
	if hop := cmp.Or(entered, first(func(h *reach.Attempt) bool { return h.WaitMs >= 0 })); hop != nil {
		wait = words.Say("gap.wait", "hop", hop.Number, "ms", hop.WaitMs, "key", cmp.Or(hop.WaitKey, "none"))
	}
	return cmp.Or(words.Paragraph(speed, wait), words.Say("gap.no-remedy", "count", len(g.hops)))
}

// tierOfGap rates a level gap as each kind of jump that the hops are.
func tierOfGap(s *scenario.Scenario, answer *reach.Answer) string {
	var kinds []run.Kind
	var ratings []string
	for _, hop := range answer.Hops {
		if hop.Kind != "" && !slices.Contains(kinds, hop.Kind) {
			kinds, ratings = append(kinds, hop.Kind), append(ratings, rating(hop.Kind, s.Settings.MaxSpeed, answer.Gap))
		}
	}
	if answer.Rise != 0 || ratings == nil {
		return ""
	}
	return words.Say("gap.tiers", "gap", answer.Gap, "ratings", words.List(ratings), "standard", run.TiersHold(s.FPS, &s.Settings))
}

func rating(kind run.Kind, maxSpeed, distance float64) string {
	tiers := kind.Tiers(maxSpeed)
	switch tier, top := tiers.Of(distance), tiers[len(tiers)-1]; {
	case tier == "":
		return words.Say("gap.under-tiers", "least", tiers[0], "jump", kind.Name())
	case distance > top:
		return words.Say("gap.over-tiers", "by", distance-top, "tier", tier, "least", top, "jump", kind.Name())
	default:
		return words.Say("gap.in-tier", "tier", tier, "jump", kind.Name())
	}
}
