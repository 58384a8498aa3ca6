package session

import "testing"

func TestTheWindowStaysWithinTheRun(t *testing.T) {
	s := Open("hops=1&tail=330") // 1,000 ms
	for _, c := range []struct {
		act      func()
		from, to float64
	}{
		{func() { s.Time.ZoomTo(600, 200) }, 200, 600},
		{func() { s.Time.Pan(5) }, 600, 1000},
		{func() { s.Time.Point(100) }, 0, 400},
		{func() { s.Time.ZoomBy(0.5) }, 50, 250},
		{func() { s.Time.ZoomBy(0.001) }, 95, 115},
		{func() { s.Time.ZoomTo(900, 1000); s.Set("tail", "0") }, 570, 670},
		{func() { s.Time.ZoomBy(100) }, 0, 670},
	} {
		c.act()
		if from, to, _ := s.Time.Window(); from != c.from || to != c.to {
			t.Fatalf("the window is %v to %v, want %v to %v", from, to, c.from, c.to)
		}
	}
}

func TestThePlayheadStepsToTheEndOfTheLongestRunAndBack(t *testing.T) {
	for address, frames := range map[string]int{
		"hops=1&fps=144": 96, "hops=1&b.hops=2": 126, "hops=2&b.hops=1": 126, "hops=1&b.tail=100&b.fps=1000": 161,
	} {
		time := &Open(address).Time
		time.MoveByFrames(-5)
		for i := range frames + 2 {
			if got := time.Frames().At(time.Playhead.Ms); got != min(i, frames-1) {
				t.Fatalf("%s: after %d steps the playhead is in frame %d", address, i, got)
			}
			time.MoveByFrames(1)
		}
		if time.Playhead.Ms != time.DurationMs() || time.Frames().Last() != frames-1 {
			t.Errorf("%s: stopped at %v ms of %v", address, time.Playhead.Ms, time.DurationMs())
		}
		time.MoveByFrames(1 - frames)
		if time.Frames().At(time.Playhead.Ms) != 0 {
			t.Errorf("%s: came back to %v ms", address, time.Playhead.Ms)
		}
	}
}
