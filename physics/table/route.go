package table

import (
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/solve"
	"fuser2/physics/words"
)

// Route returns a plan, hop by hop. The strafer is as link.Strafer names it, and steers says whether anyone strafes.
func Route(r *solve.Route, strafer string, steers bool, subject string) Table {
	t := Table{Title: withSubject(words.Say("table.plan", "makes", r.Makes, "strafer", strafer), subject), Columns: []Column{
		counts(words.Say("column.hop")), phrases(words.Say("column.technique")),
		phrases(words.Say("column.strafing")), phrases(words.Say("column.ground")), numbersIn("u/s", words.Say("column.prestrafe")),
		numbersIn("units", words.Say("column.gap-margin")), numbersIn("units", words.Say("column.height-margin")),
		phrases(words.Say("column.notes")),
	}}
	pattern, _ := link.ParsePattern(r.Pattern)
	for i, move := range pattern.Repeat(len(r.Hops)) {
		hop := &r.Hops[i]
		var ground, gap, height Cell
		if i < len(r.Hops)-1 {
			ground.Text = onTheGround(move, hop)
		}
		if margin := r.Margins[i]; margin.Block > 0 {
			gap, height = Number(margin.Gap, 2), Number(margin.Height, 2)
		}
		t.addRow(whole(hop.Number), Cell{Text: timedTechnique(move)}, Cell{Text: effort(move, steers)}, ground,
			Number(hop.Prestrafe, 2), gap, height, notes(&run.Run{Hops: r.Hops}, i))
	}
	return t
}

func timedTechnique(move link.Move) string {
	if move.DuckMs > 0 {
		return words.Say("cell.duck-at", "technique", move.Technique.String(), "ms", move.DuckMs)
	}
	return move.Technique.String()
}

func effort(move link.Move, steers bool) string {
	switch {
	case !steers:
		return words.Say("cell.no-strafing")
	case move.BrakeTo == 0 && move.UpTo == 0:
		return words.Say("cell.flat-out")
	case move.BrakeTo == 0:
		return words.Say("cell.up-to", "most", move.UpTo)
	case move.UpTo == 0:
		return words.Say("cell.brake", "brake", move.BrakeTo)
	case move.UpTo == move.BrakeTo:
		return words.Say("cell.brake-hold", "brake", move.BrakeTo)
	default:
		return words.Say("cell.brake-up-to", "brake", move.BrakeTo, "most", move.UpTo)
	}
}

func onTheGround(move link.Move, hop *run.Hop) string {
	if move.ToEdge {
		return words.Say("cell.to-edge")
	}
	return words.Say("cell.fog", "fog", fogAfter(hop))
}

// fogAfter counts the frames on the ground as players do, with the next jump's own.
func fogAfter(hop *run.Hop) int { return hop.GroundFrames + 1 }
