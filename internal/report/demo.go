package report

import (
	"fuser2/internal/jumpstats"
	"fuser2/internal/recording"
	"fuser2/internal/review"
	"fuser2/internal/sheet"
	"fuser2/internal/words"
)

func sourceOf(v *review.Review) string {
	if !v.Recording.Complete {
		return v.Run.Label + ", approximate"
	}
	return v.Run.Label
}

// Jumps lists some of a review's jumps, as jumpstats plugins measure them.
func Jumps(v *review.Review, jumps []jumpstats.Jump) sheet.Table {
	t := sheet.Table{Title: "Jumps, " + sourceOf(v), Columns: []sheet.Column{
		{Label: "Record"}, {Label: "Kind", Words: true}, {Label: "FOG", Unit: "frames"}, {Label: "Stamina", Unit: "ms"}, {Label: "Prestrafe", Unit: "u/s"},
		{Label: "Cropped", Words: true}, {Label: "Distance", Unit: "units"}, {Label: "Maxspeed", Unit: "u/s"}, {Label: "Strafes"}, {Label: "Sync", Unit: "%"},
		{Label: "Notes", Words: true},
	}}
	for i := range jumps {
		j := &jumps[i]
		fog, note := number(float64(j.Fog), 0), ""
		if j.Fog > j.Frame { // the recording starts on this ground
			fog.Text += "+"
		}
		switch {
		case !j.Landed:
			note = "has not landed"
		case v.Recording.Complete && v.Totals(j.Frame, j.Last+1).Unexplained > 0:
			note = "touched something"
		case j.Failed:
			note = "fell below its take-off"
		}
		t.Rows = append(t.Rows, []sheet.Cell{
			number(float64(v.Record(j.Frame)), 0), {Text: string(j.Kind)}, fog, number(j.Stamina, 0), number(j.Prestrafe, 1), yesNo(j.Cropped),
			number(j.Distance, 2), number(j.MaxSpeed, 1), number(float64(len(j.Strafes)), 0), number(float64(j.Sync), 0), {Text: note},
		})
	}
	return t
}

// KeyNames are the usual keys for each way to move.
var KeyNames = map[recording.Keys]string{recording.Forward: "W", recording.Back: "S", recording.Left: "A", recording.Right: "D"}

// Strafes lists a jump's.
func Strafes(v *review.Review, j *jumpstats.Jump) sheet.Table {
	t := sheet.Table{Title: "Strafes of the jump at record " + words.Fixed(float64(v.Record(j.Frame)), 0) + ", " + sourceOf(v), Columns: []sheet.Column{
		{Label: "Strafe"}, {Label: "Key", Words: true}, {Label: "Gain", Unit: "u/s"}, {Label: "Loss", Unit: "u/s"}, {Label: "Frames"}, {Label: "Sync", Unit: "%"},
	}}
	for i, s := range j.Strafes {
		t.Rows = append(t.Rows, []sheet.Cell{
			number(float64(i+1), 0), {Text: KeyNames[s.Key]}, number(s.Gain, 2), number(s.Loss, 2), number(float64(s.Frames), 0), number(float64(s.Sync), 0),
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
func Causes(v *review.Review, stretches ...Stretch) sheet.Table {
	t := sheet.Table{Title: "Where the speed went, by stepping each frame", Columns: []sheet.Column{{Label: "Stretch", Words: true}}}
	for _, label := range []string{"Start", "Strafing", "Ground keys", "Friction", "Edge friction", "Stamina", "Cap", "Other", "End"} {
		t.Columns = append(t.Columns, sheet.Column{Label: label, Unit: "u/s"})
	}
	t.Columns = append(t.Columns, sheet.Column{Label: "Explained", Unit: "% of frames"})
	for _, s := range stretches {
		sum, row := v.Totals(s.From, s.To), []sheet.Cell{{Text: s.Name}}
		for _, x := range []float64{
			v.Run.Before(s.From).Speed(), sum.Strafing, sum.Running, sum.Friction, sum.EdgeFriction, sum.Stamina, sum.Cap, sum.Other, v.Run.Before(s.To).Speed(),
		} {
			row = append(row, number(x, 1))
		}
		thousandths := 1000 * (s.To - s.From - sum.Unexplained) / (s.To - s.From) // rounded down, so that 100 means all
		t.Rows = append(t.Rows, append(row, number(float64(thousandths)/10, 1)))
	}
	return t
}
