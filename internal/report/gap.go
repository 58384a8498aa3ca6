package report

import (
	"cmp"

	"fuser2/internal/gap"
	"fuser2/internal/sheet"
	"fuser2/internal/words"
)

// Gap returns whether each hop makes a target, and what each can reach. strafer says who strafes.
func Gap(c *gap.Check, strafer, subject string) []sheet.Table {
	rise := words.Shortest(c.Rise)
	verdicts := sheet.Table{Title: "A gap of " + words.Shortest(c.Gap) + " with a rise of " + rise + ", with " + strafer + subject, Columns: []sheet.Column{
		{Label: "Hop"}, {Label: "Kind", Words: true}, {Label: "Makes it", Words: true}, {Label: "Stamina", Unit: "ms"}, {Label: "Prestrafe", Unit: "u/s"},
		{Label: "Least prestrafe", Unit: "u/s"}, {Label: "Or a wait until", Unit: "ms"},
	}}
	reach := sheet.Table{Title: "What each hop can reach at a rise of " + rise + subject, Columns: []sheet.Column{
		{Label: "Hop"}, {Label: "Widest gap as played", Unit: "units, with the body's 32"}, {Label: "Widest gap as the last hop, ducked", Unit: "units, with the body's 32"},
		{Label: "Duck at", Unit: "ms"}, {Label: "Highest block, ducked", Unit: "units"},
	}}
	for _, hop := range c.Hops {
		name, makes, wait := number(float64(hop.Number), 0), yesNo(hop.Makes()), sheet.Cell{}
		if hop.Fatal {
			makes.Text = "no: fatal"
		} else if !hop.Lands {
			wait = ifFound(float64(hop.WaitMs), 0)
		}
		verdicts.Rows = append(verdicts.Rows, []sheet.Cell{
			name, {Text: cmp.Or(hop.Kind.Name(), hop.Technique.String())}, makes, number(hop.Stamina, 2), number(hop.Prestrafe, 2), ifFound(hop.LeastPrestrafe, 2), wait,
		})
		reach.Rows = append(reach.Rows, []sheet.Cell{name, width(hop.AsPlayed), width(hop.Widest), number(float64(hop.DuckMs), 0), number(hop.Highest, 2)})
	}
	return []sheet.Table{verdicts, reach}
}

func ifFound(x float64, decimals int) sheet.Cell {
	if x < 0 {
		return sheet.Cell{Text: "none found"}
	}
	return number(x, decimals)
}

func width(units float64) sheet.Cell {
	if units == 0 {
		return sheet.Cell{Text: "too high"}
	}
	return number(units, 2)
}
