package recap

import (
	"slices"

	"fuser2/app/internal/review"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

// Stretch is some frames of a review, from one index up to another.
type Stretch struct {
	Name     string
	From, To int
}

// WholeRun is the stretch between the ends of a review's clock.
func WholeRun(v *review.Review) Stretch {
	from, to := v.Clock.Frames(&v.Run)
	return Stretch{words.Say("recap.whole-run"), from, to}
}

// Causes says where the speed went in some stretches. Frames that are not exact have a column of their own.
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
	rough := slices.ContainsFunc(stretches, func(s Stretch) bool { return !v.KnowsFrames(s.From, s.To) })
	if rough {
		t.Columns = append(t.Columns, speed(words.Say("recap.column.unchecked")))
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
		if rough {
			speeds = append(speeds, sum.Unchecked)
		}
		for _, x := range append(speeds, sum.Other, end) {
			row = append(row, table.Number(x, 1))
		}
		explained := s.To - s.From - sum.Unexplained - sum.UncheckedFrames
		thousandths := 1000 * explained / (s.To - s.From) // rounded down, so that 100 means all
		t.Rows = append(t.Rows, append(row, table.Number(float64(thousandths)/10, 1)))
	}
	return t
}
