package story

import (
	"fmt"
	"math"

	"fuser2/physics"
	"fuser2/physics/reach"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
)

// Budget sums up where a run's speed came from and went.
func Budget(r *scenario.Result) string {
	var total physics.Budget
	for i := range r.Hops {
		total.Add(&r.Hops[i].Budget)
	}
	return fmt.Sprintf("From %.2f to %.2f u/s. Over all frames, strafing gained %.2f and the ground keys %.2f; friction took %.2f, stamina %.2f and the cap %.2f.",
		r.Hops[0].StartSpeed, r.Summary.FinalSpeed, total.Strafing, total.Running, 0-total.Friction, 0-total.Stamina, 0-total.Cap)
}

// Solution sums up a search from the runs of its best, normal and standup patterns.
func Solution(results runs, goal solve.Goal) string {
	best := &results[0]
	verb, unit := "averages", "u/s"
	if goal == solve.Distance {
		verb, unit = "covers", "units"
	}
	title := "The best of all patterns"
	if best.Scenario.Hops > solve.ExactHops {
		title = "The best found"
	}
	if hop := lastHop(best); hop.FellShort {
		return fmt.Sprintf("No pattern found makes the rise: the best falls short at hop %d.", hop.Number)
	}
	pure := math.Inf(-1)
	for _, r := range results[1:] {
		if !lastHop(&r).FellShort {
			pure = max(pure, goal.Of(r.Summary))
		}
	}
	lead := "Mixing gains nothing here."
	hundredths := math.Round(100*goal.Of(best.Summary)) - math.Round(100*pure) // of the figures as the table shows them
	if math.IsInf(hundredths, 1) {
		lead = "Neither technique makes the rise alone."
	} else if hundredths > 0 {
		lead = fmt.Sprintf("That is %.2f more than either technique alone.", hundredths/100)
	}
	return fmt.Sprintf("%s is %s, which %s %.2f %s. %s", title, best.Scenario.Pattern, verb, goal.Of(best.Summary), unit, lead)
}

// Reach says of each approach whether it makes the target, and what it would take.
func Reach(verdicts []reach.Verdict) (lines []string) {
	for _, v := range verdicts {
		var text string
		switch possible := !math.IsNaN(v.LeastPrestrafe); {
		case v.Makes:
			text = fmt.Sprintf("yes, and the least prestrafe is %.2f u/s", v.LeastPrestrafe)
		case v.Widest == 0:
			text = "no, the far side is too high"
		case possible && v.Cropped:
			text = fmt.Sprintf("not at %g u/s, which the cap crops; %.2f would do", v.Jump.Speed, v.LeastPrestrafe)
		case possible:
			text = fmt.Sprintf("not at %g u/s, but yes with a prestrafe of %.2f", v.Jump.Speed, v.LeastPrestrafe)
			if !math.IsNaN(v.LeastWait) {
				text += fmt.Sprintf(", or %.0f ms after the last jump", v.LeastWait)
			}
		case v.Jump.Air == scenario.AirNone:
			text = "not without air strafing, at any prestrafe that the server allows"
		default:
			text = "no, at any prestrafe that the server allows"
		}
		lines = append(lines, v.Approach+": "+text+".")
	}
	return lines
}
