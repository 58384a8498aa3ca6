package table

import (
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
)

// Solution returns the best patterns side by side, and how fragile the winner
// is. The results are the runs of the answer's Best, Normal and Standup.
func Solution(answer solve.Answer, goal solve.Goal, results []scenario.Result) []Table {
	best := &results[0]
	winner := "Best of all"
	if best.Scenario.Hops > solve.ExactHops {
		winner = "Best found"
	}
	patterns := Table{Title: "Best patterns, assuming perfect strafing", Columns: []Column{
		{Label: "Run", Words: true}, {Label: "Pattern", Words: true},
		{Label: "Average speed", Unit: "u/s"}, {Label: "Distance", Unit: "units"}, {Label: "Hops made"},
	}}
	for i, name := range []string{winner, "Normal hops only", "Standups only"} {
		r := &results[i]
		made := len(r.Hops)
		if r.Hops[made-1].FellShort {
			made--
		}
		patterns.Rows = append(patterns.Rows, []Cell{
			{Text: name}, {Text: r.Scenario.Pattern},
			{Fixed(r.Summary.AverageSpeed, 2), difference(r.Summary.AverageSpeed, best.Summary.AverageSpeed, 2)},
			{Fixed(r.Summary.Distance, 2), difference(r.Summary.Distance, best.Summary.Distance, 2)},
			number(float64(made), 0),
		})
	}
	return []Table{patterns, fragility(answer, goal, best)}
}

func fragility(answer solve.Answer, goal solve.Goal, best *scenario.Result) Table {
	late := Column{Label: "One frame late: average speed", Unit: "u/s"}
	if goal == solve.Distance {
		late = Column{Label: "One frame late: distance", Unit: "units"}
	}
	t := Table{Title: "How fragile the best pattern is", Columns: []Column{
		{Label: "Hop"}, {Label: "Technique", Words: true}, {Label: "Ground frames before it"},
		{Label: "Prestrafe", Unit: "u/s"}, {Label: "Margin under the cap", Unit: "u/s"}, late,
	}}
	for i := range best.Hops {
		hop := &best.Hops[i]
		margin := number(hop.CapMargin, 2)
		if !best.Scenario.Settings.Cap {
			margin.Text = "cap off"
		} else if hop.Cropped {
			margin.Text = "cropped: over by " + Fixed(-hop.CapMargin, 2)
		}
		var fog, cost Cell
		if i > 0 {
			fog, cost = number(float64(best.Hops[i-1].GroundFrames+1), 0), Cell{Text: signed(-answer.LateCost[i], 2)}
		}
		t.Rows = append(t.Rows, []Cell{number(float64(hop.Number), 0), technique(hop), fog, number(hop.Prestrafe, 2), margin, cost})
	}
	return t
}
