package table

import (
	"fuser2/physics/reach"
	"fuser2/physics/words"
)

// Attempts returns whether each hop makes a target, and what each can reach. strafer says who strafes.
func Attempts(c *reach.Answer, strafer, subject string) []Table {
	rise := words.Shortest(c.Rise)
	verdicts := Table{Title: "A gap of " + words.Shortest(c.Gap) + " with a rise of " + rise + ", with " + strafer + subject, Columns: []Column{
		{Label: "Hop"}, {Label: "Kind", Words: true}, {Label: "Makes it", Words: true}, {Label: "Stamina", Unit: "ms"}, {Label: "Prestrafe", Unit: "u/s"},
		{Label: "Least prestrafe", Unit: "u/s"}, {Label: "Or a wait until", Unit: "ms"},
	}}
	reach := Table{Title: "What each hop can reach at a rise of " + rise + subject, Columns: []Column{
		{Label: "Hop"}, {Label: "Widest gap as played", Unit: "units, with the body's 32"}, {Label: "Widest gap as the last hop, ducked", Unit: "units, with the body's 32"},
		{Label: "Duck at", Unit: "ms"}, {Label: "Highest block, ducked", Unit: "units"},
	}}
	for _, hop := range c.Hops {
		name, makes, wait := Number(float64(hop.Number), 0), YesNo(hop.Makes()), Cell{}
		if hop.Fatal {
			makes.Text = "no: fatal"
		} else if !hop.Lands {
			wait = ifFound(float64(hop.WaitMs), 0)
		}
		verdicts.Rows = append(verdicts.Rows, []Cell{
			name, {Text: hop.Name()}, makes, Number(hop.Stamina, 2), Number(hop.Prestrafe, 2), ifFound(hop.LeastPrestrafe, 2), wait,
		})
		reach.Rows = append(reach.Rows, []Cell{name, width(hop.AsPlayed), width(hop.Widest), Number(float64(hop.DuckMs), 0), Number(hop.Highest, 2)})
	}
	return []Table{verdicts, reach}
}

func ifFound(x float64, decimals int) Cell {
	if x < 0 {
		return Cell{Text: "none found"}
	}
	return Number(x, decimals)
}

func width(units float64) Cell {
	if units == 0 {
		return Cell{Text: "too high"}
	}
	return Number(units, 2)
}
