package report

import (
	"fuser2/internal/run"
	"fuser2/internal/search"
	"fuser2/internal/sheet"
	"fuser2/internal/words"
	"fuser2/physics/solve"
)

// Solution returns the patterns found side by side, with the reader's own if
// there is one, and how fragile the winner is.
func Solution(o *search.Outcome, subject string) []sheet.Table {
	best := &o.Found[0]
	winner := "Best found"
	if o.OwnIsBetter() {
		winner = "Found by the search"
	} else if o.Exact {
		winner = "Best of these"
	}
	patterns := sheet.Table{Title: words.Capital(search.Searched) + ", " + o.Strafing + subject, Columns: []sheet.Column{
		{Label: "Run", Words: true}, {Label: "Pattern", Words: true},
		{Label: "Average speed", Unit: "u/s"}, {Label: "Distance", Unit: "units"}, {Label: "Hops made"},
	}}
	add := func(name string, r *run.Run) {
		patterns.Rows = append(patterns.Rows, []sheet.Cell{
			{Text: name}, {Text: r.Label},
			{Text: words.Fixed(r.Summary.AverageSpeed, 2), Difference: words.Difference(r.Summary.AverageSpeed, best.Summary.AverageSpeed, 2)},
			{Text: words.Fixed(r.Summary.Distance, 2), Difference: words.Difference(r.Summary.Distance, best.Summary.Distance, 2)},
			number(float64(search.HopsMade(r)), 0),
		})
	}
	for i, name := range []string{winner, "Normal hops only", "Standups only"} {
		add(name, &o.Found[i])
	}
	if o.Own != nil {
		add("Your pattern", o.Own)
	}
	return []sheet.Table{patterns, fragility(o, subject)}
}

func fragility(o *search.Outcome, subject string) sheet.Table {
	best := &o.Found[0]
	late := sheet.Column{Label: "One frame late: average speed", Unit: "u/s"}
	if o.Goal == solve.Distance {
		late = sheet.Column{Label: "One frame late: distance", Unit: "units"}
	}
	t := sheet.Table{Title: "How fragile " + best.Label + " is" + subject, Columns: []sheet.Column{
		{Label: "Hop"}, {Label: "Technique", Words: true}, {Label: "Ground frames before it"},
		{Label: "Prestrafe", Unit: "u/s"}, {Label: "Margin under the cap", Unit: "u/s"}, late,
	}}
	for i := range best.Hops {
		hop := &best.Hops[i]
		margin := number(hop.CapMargin, 2)
		if !best.Settings.Cap {
			margin.Text = "cap off"
		} else if hop.Cropped {
			margin.Text = "cropped: over by " + words.Fixed(-hop.CapMargin, 2)
		}
		var fog, cost sheet.Cell
		if i > 0 {
			fog, cost = number(float64(best.Hops[i-1].GroundFrames+1), 0), sheet.Cell{Text: words.Signed(-o.LateCost[i], 2)}
		}
		t.Rows = append(t.Rows, []sheet.Cell{number(float64(hop.Number), 0), technique(hop), fog, number(hop.Prestrafe, 2), margin, cost})
	}
	return t
}
