package dem_test

import (
	"encoding/json"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/dem/demotest"
	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
)

// Whatever opens must pack, and be reviewed to finite figures that can be put into words.
func FuzzOpen(f *testing.F) {
	short := demotest.Write(played.Excerpt(236, 250), demotest.Options{})
	f.Add(short)
	f.Add(zipped(short, "a.dem"))
	f.Add(demotest.Remote(f, demotest.Write(played.Excerpt(230, 250), demotest.Options{Frames: true}), 3, 2))
	f.Fuzz(func(t *testing.T, file []byte) {
		r, err := open(file)
		if err != nil {
			return
		}
		if _, err := dem.Unpack(r.Pack()); err != nil {
			t.Fatal(err)
		}
		v := review.Of(r)
		recap.About(v)
		recap.Summary(v)
		recap.Costs(v)
		recap.Warnings(v)
		figures := []any{r.FPS, v.Run.Settings.MaxSpeed, v.Jumps, v.Tally(), v.Costs(), recap.AdviceOf(v, review.Advise(v))}
		if _, err := json.Marshal(figures); err != nil { // JSON has no NaN and no infinity
			t.Fatal(err)
		}
	})
}
