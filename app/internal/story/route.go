package story

import (
	"slices"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/words"
)

// Route says whether a scenario's course can be done. Only a proof says that it cannot.
func Route(s scenario.Scenario, r *solve.Route) []string {
	if r.Makes {
		yes := "Yes, this row can be done with " + link.Strafer(r.Played(s).Values()) + "."
		if r.Borrowed {
			yes += " No plan was found with " + link.Strafer(solve.RouteQuestion(s).Values()) + "."
		}
		return slices.DeleteFunc([]string{yes, hardest(r.Hardest()), leastSkill(r)}, func(line string) bool { return line == "" })
	}
	const otherStarts = " More speed, or a count jump (the pattern ts), would be another start."
	switch p, closest := r.Proof, closestTry(s, r); {
	case p.Block == 0:
		return []string{"No plan was found with " + link.Strafer(solve.RouteQuestion(s).Values()) + ".", closest, leastSkill(r)}
	case p.Height:
		return []string{words.Legacy("No, this row cannot be done. Block %d is %.2f higher than any before it, and no hop gets the feet over %.2f.", p.Block, p.Needs, p.Bound), closest}
	default:
		return []string{words.Legacy("No, this row cannot be done from the edge at %g u/s. The first gap is %.2f, and no strafing takes a hop further than %.2f."+otherStarts,
			s.Speed, p.Needs, p.Bound), closest}
	}
}

func closestTry(s scenario.Scenario, r *solve.Route) string {
	try := run.Run{Hops: r.Hops}
	switch hop, _ := try.Failure(); {
	case hop == nil:
		return "The closest try gets no further than " + blockName(try.LastHop().Block) + "."
	case hop.Miss == run.Long && s.Air == scenario.AirNone:
		return "The closest try fails at " + failure(&try) + ". With no air strafing, the player cannot brake."
	default:
		return "The closest try fails at " + failure(&try) + "."
	}
}

func hardest(m solve.Margin) string {
	if m.Block == 0 {
		return ""
	}
	return words.Legacy("Block %d is the hardest: flat out, the hop onto it has %.2f units to spare in gap, or %.2f in height.", m.Block, m.Gap, m.Height)
}

func leastSkill(r *solve.Route) string {
	top := link.Skills[len(link.Skills)-1].Name
	switch {
	case r.Skill == solve.NoStrafing:
		return "It needs no air strafing at all."
	case r.Skill == solve.Perfect && r.Makes:
		return "None was found for any named level of skill, not even " + top + " (the levels are estimates)."
	case r.Skill == solve.Perfect:
		return "One was found for a machine's perfect strafing, but for no named level of skill (the levels are estimates)."
	case r.Skill != "":
		return "The lowest level of skill that makes it is " + r.Skill + " (the levels are estimates)."
	case r.Makes:
		return "None was found for the named levels of skill, which are estimates."
	default:
		return "None was found for any level of skill either, nor for perfect strafing. That does not prove that there is none."
	}
}
