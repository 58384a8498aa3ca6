package table

import (
	"cmp"
	"strconv"

	"fuser2/physics/reach"
)

// Reach returns what each hop could land on.
func Reach(hops []reach.Hop) Table {
	t := Table{Title: "What each hop can reach", Columns: []Column{
		{Label: "Hop"}, {Label: "Highest block", Unit: "units"}, {Label: "Highest block, ducked", Unit: "units"},
		{Label: "Widest gap", Unit: "units"}, {Label: "Widest gap, ducked", Unit: "units"},
	}}
	for i, hop := range hops {
		t.Rows = append(t.Rows, []Cell{
			number(float64(i+1), 0), number(hop.Block, 2), number(hop.BlockDucked, 2), gap(hop.Gap), gap(hop.GapDucked),
		})
	}
	return t
}

// Verdicts returns what it takes to make a target.
func Verdicts(target reach.Target, verdicts []reach.Verdict) Table {
	t := Table{
		Title: "A gap of " + shortest(target.Gap) + " with a rise of " + shortest(target.Rise) +
			", at a prestrafe of " + shortest(verdicts[0].Jump.Speed) + " u/s",
		Columns: []Column{
			{Label: "Approach", Words: true}, {Label: "Makes it", Words: true}, {Label: "Stamina", Unit: "ms"},
			{Label: "Widest gap", Unit: "units"}, {Label: "Least prestrafe", Unit: "u/s"},
			{Label: "Least wait since the last jump", Unit: "ms"},
		},
	}
	for _, v := range verdicts {
		t.Rows = append(t.Rows, []Cell{
			{Text: v.Approach}, yesNo(v.Makes), number(v.Stamina, 2), gap(v.Widest),
			{Text: cmp.Or(Fixed(v.LeastPrestrafe, 2), "impossible")}, {Text: cmp.Or(Fixed(v.LeastWait, 0), "impossible")},
		})
	}
	return t
}

func gap(width float64) Cell {
	if width == 0 {
		return Cell{Text: "too high"}
	}
	return number(width, 2)
}

func shortest(x float64) string {
	return strconv.FormatFloat(x, 'f', -1, 64)
}
