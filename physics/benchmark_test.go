package physics_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"fuser2/physics"
	"fuser2/physics/scenario"
)

// BenchmarkCourse steps the same hundred bhops over a level floor, and over a
// block for each landing, some with a post beside them. It times the two in
// turn, so that they meet the same noise.
func BenchmarkCourse(b *testing.B) {
	s := scenario.Default(physics.CounterStrike)
	s.Hops, s.Air = 100, scenario.AirBest
	result, err := s.Run()
	if err != nil {
		b.Fatal(err)
	}
	blocks := []box{
		{Min: corner(-100, -500, -200), Max: corner(0, 500, 0)},
		{Min: corner(-100, -500, -300), Max: corner(1e5, 500, -200)},
	}
	for _, f := range result.Frames {
		if x := f.State.Origin.X; f.State.OnGround {
			blocks = append(blocks, box{Min: corner(x-16, -500, -200), Max: corner(x+16, 500, 0)})
			if f.Hop%4 == 0 { // without posts, the root of the tree would rule out every box during a flight
				blocks = append(blocks, box{Min: corner(x-16, 500, -200), Max: corner(x+16, 532, 200)})
			}
		}
	}
	level := physics.Player{Settings: s.Settings, State: s.Start()}
	course := level
	course.Floor, course.World = math.Inf(-1), physics.NewWorld(blocks...)

	timed := func(p physics.Player) float64 {
		start := time.Now()
		for i := range result.Frames {
			p.Step(result.Frames[i].Command)
		}
		if p.State != result.Frames[len(result.Frames)-1].State {
			b.Fatalf("the run ended elsewhere: %+v", p.State)
		}
		return float64(time.Since(start)) / float64(len(result.Frames))
	}
	samples := map[string][]float64{}
	for b.Loop() {
		samples["level"] = append(samples["level"], timed(level))
		samples["course"] = append(samples["course"], timed(course))
	}
	for name, ns := range samples {
		slices.Sort(ns)
		b.ReportMetric(ns[len(ns)/2], name+"-ns/frame")
	}
}
