package table

import "fuser2/physics/words"

// Cell is a value, as it is shown.
type Cell struct {
	Text       string
	Difference string // signed, from the first scenario's; empty where there is none
}

// String is the text with its difference in brackets.
func (c Cell) String() string {
	if c.Difference == "" {
		return c.Text
	}
	return words.Say("cell.compared", "value", c.Text, "difference", c.Difference)
}

// Number is the cell of a number.
func Number(x float64, decimals int) Cell { return Cell{Text: words.Fixed(x, decimals)} }

func whole(n int) Cell { return Number(float64(n), 0) }

func compared(x, from float64, decimals int) Cell {
	return Cell{words.Fixed(x, decimals), words.Difference(x, from, decimals)}
}

// YesNo is the cell of a bool.
func YesNo(yes bool) Cell {
	if yes {
		return Cell{Text: words.Say("cell.yes")}
	}
	return Cell{Text: words.Say("cell.no")}
}
