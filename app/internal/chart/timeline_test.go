package chart

import (
	"encoding/json"
	"errors"
	"reflect"
	"testing"

	"fuser2/app/internal/graph"
	"fuser2/app/internal/session"
	"fuser2/physics/run"
)

var size = graph.Size{Width: 800, Height: 500}

// The browser reads new options only when the shape changes, so a stale shape would be a wrong chart.
func TestDrawingsOfOneShapeHaveTheSameOptions(t *testing.T) {
	optionsOf, repeats := map[string]string{}, 0
	for _, address := range []string{
		"", "fps=250", "pattern=s", "fog=3", "fog=9", "rise=10", "hops=90", "game=hl", "cap=0", "speed=0", "speed=900",
	} {
		r := &session.Open(address).State().Runs[0]
		for _, window := range []float64{float64(r.Summary.GameMs), 600, 100} {
			zoomed := window < float64(r.Summary.GameMs)
			timeline := graph.Timeline{Runs: []run.Run{*r}, Quantities: graph.AllQuantities(), ToMs: window, Zoomed: zoomed}
			d := Timeline(timeline, size)
			options := d.Options()
			if earlier, seen := optionsOf[d.Shape]; seen && earlier != options {
				t.Errorf("%q up to %v ms has new options under the shape %s", address, window, d.Shape)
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

func TestTheFirstLookPutsTheSameOptionsTogether(t *testing.T) {
	built := Styles()
	for _, address := range []string{"", "hops=60&b.rise=5&c.game=hl&d.fog=3", "course=g100l64r20g100l64r-20&b.cap=0"} {
		runs := session.Open(address).State().Runs
		timeline := graph.Timeline{Runs: runs, Quantities: graph.AllQuantities(), ToMs: float64(runs[0].Summary.GameMs)}
		var first, live map[string]any
		err := errors.Join(json.Unmarshal([]byte(Timeline(timeline, size).Options()), &live),
			json.Unmarshal([]byte(timeline.Draw(size).Options(func(style graph.Style) string { return built[style] })), &first))
		if err != nil || !reflect.DeepEqual(first, live) {
			t.Errorf("%q: %v\nfirst %v\nlive  %v", address, err, first, live)
		}
	}
}
