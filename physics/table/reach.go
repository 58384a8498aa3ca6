package table

import (
	"fuser2/physics/reach"
	"fuser2/physics/words"
)

// Attempts returns whether each hop makes a target, and what each can reach. The strafer is as link.Strafer names it.
func Attempts(answer *reach.Answer, strafer, subject string) []Table {
	return []Table{crossings(answer, strafer, subject), limits(answer, subject)}
}

func crossings(answer *reach.Answer, strafer, subject string) Table {
	title := words.Say("table.gap", "gap", answer.Gap, "rise", answer.Rise, "strafer", strafer)
	t := Table{Title: withSubject(title, subject), Columns: []Column{
		counts(words.Say("column.hop")), phrases(words.Say("column.kind")), phrases(words.Say("column.makes")),
		numbersIn("ms", words.Say("column.stamina")), numbersIn("u/s", words.Say("column.prestrafe")),
		numbersIn("u/s", words.Say("column.least-speed")), numbersIn("ms", words.Say("column.wait")),
	}}
	for _, hop := range answer.Hops {
		makes, wait := YesNo(hop.Makes()), Cell{}
		if hop.Fatal {
			makes.Text = words.Say("cell.fatal")
		} else if !hop.Lands {
			wait = ifFound(float64(hop.WaitMs), 0)
		}
		t.addRow(whole(hop.Number), Cell{Text: hop.Name()}, makes,
			Number(hop.Stamina, 2), Number(hop.Prestrafe, 2), ifFound(hop.LeastPrestrafe, 2), wait)
	}
	return t
}

func limits(answer *reach.Answer, subject string) Table {
	t := Table{Title: withSubject(words.Say("table.reach-at-rise", "rise", answer.Rise), subject), Columns: []Column{
		counts(words.Say("column.hop")), bodyWidths(words.Say("column.gap-played")), bodyWidths(words.Say("column.gap-last")),
		numbersIn("ms", words.Say("column.duck")), numbersIn("units", words.Say("column.block-ducked")),
	}}
	for _, hop := range answer.Hops {
		t.addRow(whole(hop.Number), gapWidth(reach.Shown(hop.AsPlayed, answer.Gap)), gapWidth(reach.Shown(hop.Widest, answer.Gap)),
			whole(hop.DuckMs), Number(reach.Shown(hop.Highest, answer.Rise), 2))
	}
	return t
}

// Reach returns what each hop could land on.
func Reach(hops []reach.Hop) Table {
	t := Table{Title: words.Say("table.reach"), Columns: []Column{
		counts(words.Say("column.hop")),
		numbersIn("units", words.Say("column.block")), numbersIn("units", words.Say("column.block-ducked")),
		numbersIn("units", words.Say("column.gap")), numbersIn("units", words.Say("column.gap-ducked")),
	}}
	for i, hop := range hops {
		t.addRow(whole(i+1), Number(hop.Block, 2), Number(hop.BlockDucked, 2), gapWidth(hop.Gap), gapWidth(hop.GapDucked))
	}
	return t
}

func ifFound(x float64, decimals int) Cell {
	if x < 0 {
		return Cell{Text: words.Say("cell.not-found")}
	}
	return Number(x, decimals)
}

func gapWidth(units float64) Cell {
	if units == 0 {
		return Cell{Text: words.Say("cell.too-high")}
	}
	return Number(units, 2)
}
