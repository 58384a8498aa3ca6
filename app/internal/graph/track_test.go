package graph

import (
	"math"
	"slices"
	"testing"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

func play(t *testing.T, address string) *run.Run {
	t.Helper()
	l, notices, err := scenario.Parse(address)
	if err != nil || notices != nil {
		t.Fatal(err, notices)
	}
	result, err := l.Scenarios()[0].Run()
	if err != nil {
		t.Fatal(err)
	}
	return result.AsRun()
}

const (
	longRun = "hops=60&pattern=s2n3&fps=1000&air=best"
	columns = 300
)

func whole(r *run.Run) *track {
	return newTrack(r, 0, float64(r.Summary.GameMs), columns)
}

func TestThinningLosesNoPeakOfAnyHop(t *testing.T) {
	r := play(t, longRun)
	track := whole(r)
	for _, q := range AllQuantities() {
		kept := track.kept[q]
		if len(kept) > 2*columns+2 || !slices.IsSorted(kept) || kept[0] != -1 || kept[len(kept)-1] != len(r.Frames)-1 {
			t.Fatalf("%s keeps %d frames of %d, from %d to %d", q.Title(), len(kept), len(r.Frames), kept[0], kept[len(kept)-1])
		}
		// Each frame lies within what is drawn in its own pixel column.
		perColumn := len(r.Frames)/columns + 1
		for i := range r.Frames {
			low, high := math.Inf(1), math.Inf(-1)
			k, _ := slices.BinarySearch(kept, max(i-perColumn, 0))
			for ; k < len(kept) && kept[k] <= i+perColumn; k++ {
				drawn := q.Of(&r.Frames[kept[k]].State)
				low, high = min(low, drawn), max(high, drawn)
			}
			if value := q.Of(&r.Frames[i].State); value < low || value > high {
				t.Fatalf("%s is %v in frame %d, but only %v to %v is drawn there", q.Title(), value, i, low, high)
			}
		}
	}
}

func TestThinningLosesNoJumpOrGroundFrame(t *testing.T) {
	r := play(t, longRun)
	track := whole(r)
	if len(track.jumps) != len(r.Hops) {
		t.Errorf("%d jumps are marked, of %d", len(track.jumps), len(r.Hops))
	}
	drawn := map[int32]bool{} // by the end of each millisecond under the thick line
	points := track.stretches(Speed, track.ground)
	for i := 2; i < len(points); i += 2 {
		for ms := points[i-2] + 1; ms <= points[i] && !math.IsNaN(points[i-1]); ms++ {
			drawn[int32(ms)] = true
		}
	}
	for i, frame := range r.Frames {
		if frame.Report.Walked != drawn[frame.EndMs] {
			t.Fatalf("frame %d walked: %v; drawn as ground: %v", i, frame.Report.Walked, drawn[frame.EndMs])
		}
	}
	if len(drawn) != 30*1+29*2 {
		t.Errorf("%d ground frames", len(drawn))
	}
}

func TestZoomingInShowsEveryFrameAndReachesBothEdges(t *testing.T) {
	track := newTrack(play(t, longRun), 20000.5, 20500.5, columns)
	points := track.points(Height, track.kept[Height])
	for i := range 502 {
		if points[2*i] != float64(20000+i) {
			t.Fatalf("point %d is at %v ms", i, points[2*i])
		}
	}
}

func TestAWindowPastTheEndOfAShorterRunDraws(t *testing.T) {
	runs := []run.Run{*play(t, "hops=1&rise=10"), *play(t, "hops=6")}
	drawing := Timeline{Runs: runs, Quantities: AllQuantities(), FromMs: 2000, ToMs: 2100, Zoomed: true}.Draw(Size{800, 500})
	if longest := slices.MaxFunc(drawing.Data, func(a, b []float64) int { return len(a) - len(b) }); len(longest) != 2*12 {
		t.Errorf("the longer run has %d points in 10 frames and their edges", len(longest)/2)
	}
}
