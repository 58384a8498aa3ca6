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
	t := table.Table{Title: words.Say("recap.table.jumps", "simulated", v.Recording.Simulated, "complete", v.ExactShare() > 0)}
	t.Columns = []table.Column{
		numbersIn("", words.Say("recap.column.time")), phrases(words.Say("column.kind")), numbersIn("frames", words.Say("column.fog")),
		numbersIn("ms", words.Say("column.stamina")), numbersIn("u/s", words.Say("column.prestrafe")), phrases(words.Say("column.cropped")),
		numbersIn("units", words.Say("column.distance")), numbersIn("u/s", words.Say("column.maxspeed")),
		numbersIn("", words.Say("column.strafes")), numbersIn("%", words.Say("column.sync")),
	}
	t.Columns = append(append(t.Columns, gapColumns(v)...), phrases(words.Say("column.notes")))
	for i := range jumps {
		j := &jumps[i]
		var cropped, distance table.Cell
		if v.KnowsFrame(j.Frame) {
			cropped = table.YesNo(j.Cropped)
		}
		if v.KnowsDistance(j) {
			distance = table.Number(j.Distance, 2)
		}
		row := []table.Cell{
			{Text: TimeOf(v, j.Frame)}, {Text: string(j.Kind)}, fogCell(v, j), table.Number(j.Stamina, 0),
			table.Number(j.Prestrafe, 1), cropped, distance, table.Number(j.MaxSpeed, 1),
			wholeCell(len(j.Strafes)), wholeCell(j.Sync),
		}
		t.Rows = append(t.Rows, append(append(row, gapCells(v, j)...), table.Cell{Text: notesOn(v, j)}))
	}
	return t
}

// WithRecords puts the numbers of their records first in a table of Jumps, and their times last, as programs that read CSV expect.
func WithRecords(t table.Table, v *review.Review, jumps []run.Jump) table.Table {
	t.Columns = slices.Concat([]table.Column{numbersIn("", words.Say("column.record"))}, t.Columns[1:], t.Columns[:1])
	t.Rows = slices.Clone(t.Rows)
	for i, row := range t.Rows {
		t.Rows[i] = slices.Concat([]table.Cell{wholeCell(v.Record(jumps[i].Frame))}, row[1:], row[:1])
	}
	return t
}

func fogCell(v *review.Review, j *run.Jump) table.Cell {
	switch {
	case !v.KnowsFog(j):
		return table.Cell{}
	case v.FogIsCutShort(j):
		return table.Cell{Text: words.Say("recap.at-least", "fog", j.Fog)}
	default:
		return wholeCell(j.Fog)
	}
}

func notesOn(v *review.Review, j *run.Jump) string {
	var notes []string
	if v.Recording.Rebuilt && !v.KnowsCommands(j) {
		notes = append(notes, words.Say("recap.note.approximate"))
	}
	if j.Jumpbug {
		notes = append(notes, words.Say("note.jumpbug"))
	}
	if note := noteOn(v, j); note != "" {
		notes = append(notes, note)
	}
	return words.Series(notes)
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
	t := table.Table{Title: words.Say("recap.table.strafes-at", "timed", v.Clock.By != review.NoClock, "time", TimeOf(v, j.Frame),
		"simulated", v.Recording.Simulated, "exact", v.KnowsCommands(j))}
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
