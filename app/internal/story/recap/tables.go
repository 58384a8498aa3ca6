package recap

import (
	"slices"

	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

func numbersIn(unit, label string) table.Column {
	return table.Column{Label: label, Unit: words.Unit(unit)}
}
func phrases(label string) table.Column { return table.Column{Label: label, Words: true} }
func wholeCell(n int) table.Cell        { return table.Number(float64(n), 0) }

// Jumps lists some of a review's jumps, as jumpstats plugins measure them.
func Jumps(v *review.Review, jumps []run.Jump) table.Table {
	t := table.Table{Title: words.Say("recap.table.jumps", "simulated", v.Recording.Simulated, "complete", v.Recording.Complete)}
	t.Columns = []table.Column{
		numbersIn("", words.Say("column.record")), phrases(words.Say("column.kind")), numbersIn("frames", words.Say("column.fog")),
		numbersIn("ms", words.Say("column.stamina")), numbersIn("u/s", words.Say("column.prestrafe")), phrases(words.Say("column.cropped")),
		numbersIn("units", words.Say("column.distance")), numbersIn("u/s", words.Say("column.maxspeed")),
		numbersIn("", words.Say("column.strafes")), numbersIn("%", words.Say("column.sync")),
	}
	t.Columns = append(append(t.Columns, gapColumns(v)...), phrases(words.Say("column.notes")))
	for i := range jumps {
		j := &jumps[i]
		var distance table.Cell
		if v.KnowsDistance(j) {
			distance = table.Number(j.Distance, 2)
		}
		row := []table.Cell{
			wholeCell(v.Record(j.Frame)), {Text: string(j.Kind)}, fogCell(v, j), table.Number(j.Stamina, 0),
			table.Number(j.Prestrafe, 1), table.YesNo(j.Cropped), distance, table.Number(j.MaxSpeed, 1),
			wholeCell(len(j.Strafes)), wholeCell(j.Sync),
		}
		t.Rows = append(t.Rows, append(append(row, gapCells(v, j)...), table.Cell{Text: notesOn(v, j)}))
	}
	return t
}

func fogCell(v *review.Review, j *run.Jump) table.Cell {
	switch {
	case !v.KnowsFog(j):
		return table.Cell{}
	case j.Fog > j.Frame: // the recording starts on this ground
		return table.Cell{Text: words.Say("recap.at-least", "fog", j.Fog)}
	default:
		return wholeCell(j.Fog)
	}
}

func notesOn(v *review.Review, j *run.Jump) string {
	if !j.Jumpbug {
		return noteOn(v, j)
	}
	return words.Series(slices.DeleteFunc([]string{words.Say("note.jumpbug"), noteOn(v, j)}, func(note string) bool { return note == "" }))
}

func noteOn(v *review.Review, j *run.Jump) string {
	switch {
	case v.Teleported(j):
		return words.Say("recap.note.teleported", "failed", j.Failed)
	case !v.KnowsDistance(j):
		return words.Say("recap.note.unseen")
	case !j.Landed:
		return words.Say("note.airborne")
	case v.Met(j) != physics.NoFeature:
		return words.Say("recap.note.met", "feature", v.Met(j).String())
	case v.Touched(j):
		return words.Say("note.touched")
	case j.Failed:
		return words.Say("cell.fell")
	default:
		return ""
	}
}

// keyLetters are the usual keys for each way to move.
var keyLetters = map[run.Keys]string{run.KeyForward: "W", run.KeyBack: "S", run.KeyLeft: "A", run.KeyRight: "D"}

func Strafes(v *review.Review, j *run.Jump) table.Table {
	r := v.Recording
	t := table.Table{Title: words.Say("recap.table.strafes", "record", v.Record(j.Frame), "simulated", r.Simulated, "complete", r.Complete)}
	t.Columns = []table.Column{
		numbersIn("", words.Say("column.strafe")), phrases(words.Say("column.key")), numbersIn("u/s", words.Say("column.gain")),
		numbersIn("u/s", words.Say("column.loss")), numbersIn("", words.Say("column.frames")), numbersIn("%", words.Say("column.sync")),
	}
	for i, s := range j.Strafes {
		t.Rows = append(t.Rows, []table.Cell{
			wholeCell(i + 1), {Text: keyLetters[s.Key]}, table.Number(s.Gain, 2), table.Number(s.Loss, 2),
			wholeCell(s.Frames), wholeCell(s.Sync),
		})
	}
	return t
}

// Stretch is some frames of a review, from one index up to another.
type Stretch struct {
	Name     string
	From, To int
}

// Causes says where the speed went in stretches of a complete recording.
func Causes(v *review.Review, stretches ...Stretch) table.Table {
	t := table.Table{Title: words.Say("recap.table.causes")}
	speed := func(label string) table.Column { return numbersIn("u/s", label) }
	t.Columns = []table.Column{
		phrases(words.Say("column.stretch")), speed(words.Say("column.start")), speed(words.Say("column.strafing")),
		speed(words.Say("column.keys")), speed(words.Say("column.friction")), speed(words.Say("column.edge")),
		speed(words.Say("column.stamina")), speed(words.Say("column.cap")),
	}
	features := featuresIn(v, stretches)
	for _, f := range features {
		t.Columns = append(t.Columns, speed(words.Say("recap.column.feature", "feature", f.String())))
	}
	t.Columns = append(t.Columns, speed(words.Say("column.other")), speed(words.Say("column.end")),
		table.Column{Label: words.Say("column.explained"), Unit: words.Say("recap.share-of-frames")})
	for _, s := range stretches {
		sum, row := v.Totals(s.From, s.To), []table.Cell{{Text: s.Name}}
		start, end := v.Run.Before(s.From).Speed(), v.Run.Before(s.To).Speed()
		speeds := []float64{start, sum.Strafing, sum.Running, sum.Friction, sum.EdgeFriction, sum.Stamina, sum.Cap}
		for _, f := range features {
			speeds = append(speeds, sum.ByFeature[f])
		}
		for _, x := range append(speeds, sum.Other, end) {
			row = append(row, table.Number(x, 1))
		}
		thousandths := 1000 * (s.To - s.From - sum.Unexplained) / (s.To - s.From) // rounded down, so that 100 means all
		t.Rows = append(t.Rows, append(row, table.Number(float64(thousandths)/10, 1)))
	}
	return t
}
