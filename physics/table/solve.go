package table

import (
	"strconv"

	"fuser2/physics/link"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/words"
)

// Solution returns the best patterns side by side, and how fragile the winner
// is. The results are the runs of the answer's Best, Normal and Standup.
func Solution(answer solve.Answer, goal solve.Goal, results []scenario.Result) []Table {
	return Outcome(solve.NewOutcome(answer, goal, results, nil), "")
}

// OwnPattern is a scenario's pattern, with the frames on the ground unless they are the default.
func ownPattern(s *scenario.Scenario) string {
	if s.Fog == 1 {
		return s.Pattern
	}
	return s.Pattern + " (fog " + strconv.Itoa(s.Fog) + ")"
}

func assumedStrafing(s *scenario.Scenario) string {
	switch {
	case s.Air == scenario.AirNone || s.Sync == 0 && s.Air != scenario.AirHuman || s.Settings.AirAccelerate == 0:
		return "with no air strafing"
	case s.Air == scenario.AirHuman:
		return "assuming " + link.Strafer(s.Values())
	case s.Sync < 100:
		return "assuming perfect strafing in " + words.Shortest(s.Sync) + "% of air frames"
	default:
		return "assuming perfect strafing"
	}
}

// Outcome is Solution with the reader's own pattern, if there is one, and a Subject.
func Outcome(o *solve.Outcome, subject string) []Table {
	best := &o.Found[0]
	winner := "Best found"
	if o.OwnIsBetter() {
		winner = "Found by the search"
	} else if o.Exact {
		winner = "Best of these"
	}
	patterns := Table{Title: "Normal and standup hops with 1 to 3 frames on the ground, " + assumedStrafing(&best.Scenario) + subject, Columns: []Column{
		{Label: "Run", Words: true}, {Label: "Pattern", Words: true},
		{Label: "Average speed", Unit: "u/s"}, {Label: "Distance", Unit: "units"}, {Label: "Hops made"},
	}}
	add := func(name, pattern string, r *scenario.Study) {
		patterns.Rows = append(patterns.Rows, []Cell{
			{Text: name}, {Text: pattern},
			{Text: words.Fixed(r.Summary.AverageSpeed, 2), Difference: words.Difference(r.Summary.AverageSpeed, best.Summary.AverageSpeed, 2)},
			{Text: words.Fixed(r.Summary.Distance, 2), Difference: words.Difference(r.Summary.Distance, best.Summary.Distance, 2)},
			Number(float64(solve.HopsMade(r)), 0),
		})
	}
	for i, name := range []string{winner, "Normal hops only", "Standups only"} {
		add(name, o.Found[i].Scenario.Pattern, &o.Found[i])
	}
	if o.Own != nil {
		add("Your pattern", ownPattern(&o.Own.Scenario), o.Own)
	}
	return []Table{patterns, fragility(o, subject)}
}

func fragility(o *solve.Outcome, subject string) Table {
	best := &o.Found[0]
	late := Column{Label: "One frame late: average speed", Unit: "u/s"}
	if o.Goal == solve.Distance {
		late = Column{Label: "One frame late: distance", Unit: "units"}
	}
	t := Table{Title: "How fragile " + best.Scenario.Pattern + " is" + subject, Columns: []Column{
		{Label: "Hop"}, {Label: "Technique", Words: true}, {Label: "Ground frames before it"},
		{Label: "Prestrafe", Unit: "u/s"}, {Label: "Margin under the cap", Unit: "u/s"}, late,
	}}
	for i := range best.Hops {
		hop := &best.Hops[i]
		margin := Number(hop.CapMargin, 2)
		if !best.Settings.Cap {
			margin.Text = "cap off"
		} else if hop.Cropped {
			margin.Text = "cropped: over by " + words.Fixed(-hop.CapMargin, 2)
		}
		var fog, cost Cell
		if i > 0 {
			fog, cost = Number(float64(best.Hops[i-1].GroundFrames+1), 0), Cell{Text: words.Signed(-o.LateCost[i], 2)}
		}
		t.Rows = append(t.Rows, []Cell{Number(float64(hop.Number), 0), technique(hop), fog, Number(hop.Prestrafe, 2), margin, cost})
	}
	return t
}
