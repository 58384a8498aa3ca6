package chart

import (
	"encoding/json"
	"testing"

	"fuser2/internal/run"
)

// The browser reads new options only when the shape changes, so a stale shape would be a wrong chart.
func TestDrawingsOfOneShapeHaveTheSameOptions(t *testing.T) {
	optionsOf, repeats := map[string]string{}, 0
	for _, link := range []string{"", "fps=250", "pattern=s", "fog=3", "fog=9", "rise=10", "hops=90", "game=hl", "cap=0", "speed=0", "speed=900"} {
		r := play(t, link)
		for _, window := range []float64{float64(r.Summary.GameMs), 600, 100} {
			d := Timeline{[]run.Run{*r}, AllQuantities(), 0, window, window < float64(r.Summary.GameMs)}.Draw(Size{800, 500})
			options := d.Options()
			if earlier, seen := optionsOf[d.Shape]; seen && earlier != options {
				t.Errorf("%q up to %v ms has new options under the shape %s", link, window, d.Shape)
			} else if seen {
				repeats++
			}
			optionsOf[d.Shape] = options

			var parsed struct{ Series []any }
			if err := json.Unmarshal([]byte(options), &parsed); err != nil || len(parsed.Series) != len(d.Data) {
				t.Fatalf("%d series for %d sets of points: %v", len(parsed.Series), len(d.Data), err)
			}
		}
	}
	if repeats == 0 {
		t.Error("no two drawings share a shape, so every slider move would send new options")
	}
}
