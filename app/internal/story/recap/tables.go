package recap

import (
	"fuser2/app/internal/review"
	"fuser2/physics/run"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

func sourceOf(v *review.Review) string {
	if !v.Recording.Complete {
		return v.Run.Label + ", approximate"
	}
	return v.Run.Label
}

// Jumps lists some of a review's jumps, as jumpstats plugins measure them.
func Jumps(v *review.Review, jumps []run.Jump) table.Table {
	t := table.Table{Title: "Jumps, " + sourceOf(v), Columns: []table.Column{
		{Label: "Record"}, {Label: "Kind", Words: true}, {Label: "FOG", Unit: "frames"}, {Label: "Stamina", Unit: "ms"}, {Label: "Prestrafe", Unit: "u/s"},
		{Label: "Cropped", Words: true}, {Label: "Distance", Unit: "units"}, {Label: "Maxspeed", Unit: "u/s"}, {Label: "Strafes"}, {Label: "Sync", Unit: "%"},
		{Label: "Notes", Words: true},
	}}
	for i := range jumps {
		j := &jumps[i]
		fog, note := table.Number(float64(j.Fog), 0), ""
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
		t.Rows = append(t.Rows, []table.Cell{
			table.Number(float64(v.Record(j.Frame)), 0), {Text: string(j.Kind)}, fog, table.Number(j.Stamina, 0), table.Number(j.Prestrafe, 1), table.YesNo(j.Cropped),
			table.Number(j.Distance, 2), table.Number(j.MaxSpeed, 1), table.Number(float64(len(j.Strafes)), 0), table.Number(float64(j.Sync), 0), {Text: note},
		})
	}
	return t
}

// KeyNames are the usual keys for each way to move.
var KeyNames = map[run.Keys]string{run.KeyForward: "W", run.KeyBack: "S", run.KeyLeft: "A", run.KeyRight: "D"}

// Strafes lists a jump's.
func Strafes(v *review.Review, j *run.Jump) table.Table {
	t := table.Table{Title: "Strafes of the jump at record " + words.Fixed(float64(v.Record(j.Frame)), 0) + ", " + sourceOf(v), Columns: []table.Column{
		{Label: "Strafe"}, {Label: "Key", Words: true}, {Label: "Gain", Unit: "u/s"}, {Label: "Loss", Unit: "u/s"}, {Label: "Frames"}, {Label: "Sync", Unit: "%"},
	}}
	for i, s := range j.Strafes {
		t.Rows = append(t.Rows, []table.Cell{
			table.Number(float64(i+1), 0), {Text: KeyNames[s.Key]}, table.Number(s.Gain, 2), table.Number(s.Loss, 2), table.Number(float64(s.Frames), 0), table.Number(float64(s.Sync), 0),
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
	t := table.Table{Title: "Where the speed went, by stepping each frame", Columns: []table.Column{{Label: "Stretch", Words: true}}}
	for _, label := range []string{"Start", "Strafing", "Ground keys", "Friction", "Edge friction", "Stamina", "Cap", "Other", "End"} {
		t.Columns = append(t.Columns, table.Column{Label: label, Unit: "u/s"})
	}
	t.Columns = append(t.Columns, table.Column{Label: "Explained", Unit: "% of frames"})
	for _, s := range stretches {
		sum, row := v.Totals(s.From, s.To), []table.Cell{{Text: s.Name}}
		for _, x := range []float64{
			v.Run.Before(s.From).Speed(), sum.Strafing, sum.Running, sum.Friction, sum.EdgeFriction, sum.Stamina, sum.Cap, sum.Other, v.Run.Before(s.To).Speed(),
		} {
			row = append(row, table.Number(x, 1))
		}
		thousandths := 1000 * (s.To - s.From - sum.Unexplained) / (s.To - s.From) // rounded down, so that 100 means all
		t.Rows = append(t.Rows, append(row, table.Number(float64(thousandths)/10, 1)))
	}
	return t
}
