package review_test

import (
	"fmt"
	"testing"

	"fuser2/app/internal/maptest"
	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/run"
)

func TestFramesWithNoPressAreTimedByHowNearTheyComeToTheButtons(t *testing.T) {
	button := func(x float64, target string) maptest.Block {
		return maptest.Block{X: x, Length: 2, Width: 2, Bottom: -1, Top: 1, Class: "func_button", Keys: `"target" "` + target + `"`}
	}
	for name, c := range map[string]struct {
		finish float64 // the start button is at 0
		xs     []float32
		want   string
	}{
		"from leaving the start to reaching the finish": {1000, []float32{-200, -50, 0, 50, 80, 500, 920, 950, 1000, 1200}, "3 6 true"},
		"a restart":                   {1000, []float32{0, 300, 600, 0, 300, 1000}, "3 4 true"},
		"back at the start after":     {1000, []float32{0, 300, 1000, 500, 0, 300}, "0 1 true"},
		"the finish a second time":    {1000, []float32{0, 300, 1000, 500, 1000}, "0 1 true"},
		"nearly within reach":         {1000, []float32{90, 80, 500, 910, 920, 920}, "1 3 true"},
		"buttons side by side":        {20, []float32{0, 20, 50, 300, 600, 300, 50, 0}, "2 5 true"},
		"no finish, so all the moves": {1000, []float32{0, 0, 0, 300, 600, 600}, "2 3 false"},
		"no start":                    {1000, []float32{300, 600, 1000}, "0 1 false"},
		"no move":                     {1000, []float32{0, 0, 0}, "0 1 false"},
	} {
		r := run.Run{Start: physics.State{Origin: physics.Vector{X: c.xs[0]}}}
		for i, x := range c.xs[1:] {
			state := physics.State{Origin: physics.Vector{X: x}, Velocity: physics.Vector{X: x - c.xs[i]}}
			r.Summary.GameMs += 10
			r.Frames = append(r.Frames, run.Frame{Command: physics.Command{Msec: 10}, EndMs: int32(r.Summary.GameMs), State: state})
		}
		m := maptest.Parse(t, maptest.Build(button(0, "counter_start"), button(c.finish, "counter_off")))
		clock := review.ClockOf(&r, m)
		from, to := clock.Frames(&r)
		if got := fmt.Sprint(from, to-1, clock.By == review.ByButtons); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}
