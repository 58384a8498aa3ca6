package view

import (
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/graph"
	"fuser2/app/internal/ui/uitest"
)

func TestTheProbeReadsEachRunThatLastsToTheCursor(t *testing.T) {
	v := New("v", "hops=2&b.hops=1")
	v.Session.Time.Point(1000)
	shown := uitest.Render(v.Timeline.probe.render(v.Scene().Runs, []graph.Quantity{graph.Speed}, nil))
	uitest.Want(t, shown.Texts(".readout span"), "A 250.00", "B –")
	uitest.Want(t, shown.Values(".probe", "aria-valuetext"), "1000 ms; Horizontal speed (u/s) A 250.00, B –")
}

func TestKeysStepTheProbeByFramesUnlessTheyAreShortcuts(t *testing.T) {
	v := New("v", "hops=1")
	v.Session.Time.Point(100)
	for _, key := range []uitest.Object{{"key": "PageUp"}, {"key": "ArrowLeft"}, {"key": "End", "ctrlKey": true}} {
		v.Timeline.probe.onKey(app.Context{}, uitest.Event(key))
	}
	uitest.Equal(t, v.Session.Time.Playhead.Ms, 190)
}
