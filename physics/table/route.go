package table

import (
	"strconv"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/solve"
)

// Route returns a plan, hop by hop. strafer says who strafes, and steers whether anyone does.
func Route(r *solve.Route, strafer string, steers bool, subject string) Table {
	title := "The closest try"
	if r.Makes {
		title = "The plan"
	}
	t := Table{Title: title + ", with " + strafer + subject, Columns: []Column{
		{Label: "Hop"}, {Label: "Technique", Words: true}, {Label: "Strafing", Words: true}, {Label: "Then on the ground", Words: true},
		{Label: "Prestrafe", Unit: "u/s"}, {Label: "Margin in gap", Unit: "units"}, {Label: "Margin in height", Unit: "units"}, {Label: "Notes", Words: true},
	}}
	pattern, _ := link.ParsePattern(r.Pattern)
	for i, move := range pattern.Repeat(len(r.Hops)) {
		hop, how := &r.Hops[i], move.Technique.String()
		if move.DuckMs > 0 {
			how += ", duck at " + strconv.Itoa(move.DuckMs) + " ms"
		}
		var strafing, ground, gap, height Cell
		if strafing.Text = "none"; steers {
			strafing.Text = effort(move)
		}
		if i < len(r.Hops)-1 {
			if ground.Text = "FOG " + strconv.Itoa(hop.GroundFrames+1); move.ToEdge {
				ground.Text = "run to the edge"
			}
		}
		if m := r.Margins[i]; m.Block > 0 {
			gap, height = Number(m.Gap, 2), Number(m.Height, 2)
		}
		t.Rows = append(t.Rows, []Cell{
			Number(float64(hop.Number), 0), {Text: how}, strafing, ground, Number(hop.Prestrafe, 2), gap, height, {Text: notes(&run.Run{Hops: r.Hops}, i)},
		})
	}
	return t
}

func effort(move link.Move) string {
	brake, most := "brake to "+strconv.Itoa(move.BrakeTo), "up to "+strconv.Itoa(move.UpTo)+" u/s"
	switch {
	case move.BrakeTo == 0 && move.UpTo == 0:
		return "flat out"
	case move.BrakeTo == 0:
		return most
	case move.UpTo == 0:
		return brake + " u/s, then flat out"
	case move.UpTo == move.BrakeTo:
		return brake + " u/s and hold it"
	default:
		return brake + ", then " + most
	}
}
