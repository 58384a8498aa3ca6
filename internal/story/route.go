package story

import (
	"slices"

	"fuser2/internal/route"
	"fuser2/internal/run"
	"fuser2/internal/strategy"
	"fuser2/internal/words"
	"fuser2/physics/scenario"
)

// Route says whether a scenario's course can be done. Only a proof says that it cannot.
func Route(s scenario.Scenario, r *route.Route) []string {
	with := " with " + Strafer(route.Asked(s)) + "."
	if r.Makes {
		return slices.DeleteFunc([]string{"Yes, this row can be done" + with, hardest(r.Hardest()), leastSkill(r)}, func(line string) bool { return line == "" })
	}
	closest := "The closest try fails at " + failure(&run.Run{Hops: r.Hops}) + "."
	switch p := r.Proof; {
	case p.Block == 0:
		return []string{"No plan was found" + with, closest, leastSkill(r)}
	case p.Height:
		return []string{words.Say("No, this row cannot be done. Block %d is %g higher than any before it, and no hop gets the feet over %.2f.", p.Block, p.Needs, p.Bound), closest}
	case p.Bound == 0:
		return []string{"No, this row cannot be done from this start: no jump gets as high as block 1, or as far as a later one.", closest}
	default:
		return []string{words.Say("No, this row cannot be done from this start. The first gap is %.2f, and no strafing takes a jump further than %.2f.", p.Needs, p.Bound), closest}
	}
}

func hardest(m route.Margin) string {
	switch {
	case m.Block == 0:
		return ""
	case m.Height < m.Gap:
		return words.Say("Block %d is the hardest: it could be %s units higher.", m.Block, hundredths(m.Height))
	default:
		return words.Say("Block %d is the hardest: it could be %s units further away.", m.Block, hundredths(m.Gap))
	}
}

func leastSkill(r *route.Route) string {
	top := strategy.Skills[len(strategy.Skills)-1].Name
	switch {
	case r.Skill == route.NoStrafing:
		return "It needs no air strafing at all."
	case r.Skill == route.Perfect && r.Makes:
		return "None was found for any named level of skill, not even " + top + " (the levels are estimates)."
	case r.Skill == route.Perfect:
		return "One was found for a machine's perfect strafing, but for no named level of skill (the levels are estimates)."
	case r.Skill != "":
		return "The lowest level of skill that makes it is " + r.Skill + " (the levels are estimates)."
	case r.Makes:
		return "None was found for the named levels of skill, which are estimates."
	default:
		return "None was found for any level of skill either, nor for perfect strafing. That does not prove that there is none."
	}
}
