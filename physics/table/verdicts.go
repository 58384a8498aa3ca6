package table

import (
	"cmp"

	"fuser2/physics/reach"
	"fuser2/physics/words"
)

// Reach returns what each hop could land on.
func Reach(hops []reach.Hop) Table {
	t := Table{Title: "What each hop can reach", Columns: []Column{
		{Label: "Hop"}, {Label: "Highest block", Unit: "units"}, {Label: "Highest block, ducked", Unit: "units"},
		{Label: "Widest gap", Unit: "units"}, {Label: "Widest gap, ducked", Unit: "units"},
	}}
	for i, hop := range hops {
		t.Rows = append(t.Rows, []Cell{
			Number(float64(i+1), 0), Number(hop.Block, 2), Number(hop.BlockDucked, 2), width(hop.Gap), width(hop.GapDucked),
		})
	}
	return t
}

// Verdicts returns what it takes to make a target.
func Verdicts(target reach.Target, verdicts []reach.Verdict) Table {
	t := Table{
		Title: "A gap of " + words.Shortest(target.Gap) + " with a rise of " + words.Shortest(target.Rise) +
			", at a prestrafe of " + words.Shortest(verdicts[0].Jump.Speed) + " u/s",
		Columns: []Column{
			{Label: "Approach", Words: true}, {Label: "Makes it", Words: true}, {Label: "Stamina", Unit: "ms"},
			{Label: "Widest gap", Unit: "units"}, {Label: "Least prestrafe", Unit: "u/s"},
			{Label: "Least wait since the last jump", Unit: "ms"},
		},
	}
	for _, v := range verdicts {
		t.Rows = append(t.Rows, []Cell{
			{Text: v.Approach}, YesNo(v.Makes), Number(v.Stamina, 2), width(v.Widest),
			{Text: cmp.Or(words.Fixed(v.LeastPrestrafe, 2), "impossible")}, {Text: cmp.Or(words.Fixed(v.LeastWait, 0), "impossible")},
		})
	}
	return t
}
