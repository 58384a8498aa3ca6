package review_test

import (
	"slices"
	"testing"
	"time"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/dem/demotest"
	"fuser2/app/internal/review"
	"fuser2/physics"
)

// BenchmarkTenMinutesOnAMap reviews 60,000 frames of real play.
func BenchmarkTenMinutesOnAMap(b *testing.B) {
	m, r := realMap(b, "cs_backalley.bsp"), demotest.MustOpen(b, demotest.RealFile(b, "standups-60fps.dem"))
	r.Records = slices.Repeat(r.Records, 11)[:60_001]
	for b.Loop() {
		review.OnMap(r, m)
	}
}

// BenchmarkRealFrame plays the commands of a demo on its map and over a level floor in turn.
func BenchmarkRealFrame(b *testing.B) {
	for name, mapName := range map[string]string{"standups-60fps.dem": "cs_backalley.bsp", "jumps-20fps.dem": "cs_assault.bsp"} {
		b.Run(name, func(b *testing.B) {
			v := review.OnMap(demotest.MustOpen(b, demotest.RealFile(b, name)), realMap(b, mapName))
			timed := func(p physics.Player) float64 {
				began := time.Now()
				for i := range v.Run.Frames {
					p.Step(v.Run.Frames[i].Command)
				}
				return float64(time.Since(began)) / float64(len(v.Run.Frames))
			}
			var level, onMap []float64
			for b.Loop() {
				level = append(level, timed(physics.Player{Settings: v.Run.Settings, State: physics.Standing(0)}))
				onMap = append(onMap, timed(physics.Player{Settings: v.Run.Settings, State: v.Run.Start, World: v.Run.World}))
			}
			slices.Sort(level)
			slices.Sort(onMap)
			b.ReportMetric(level[len(level)/2], "level-ns/frame")
			b.ReportMetric(onMap[len(onMap)/2], "map-ns/frame")
		})
	}
}

// tenMinutes has 900 hops.
func tenMinutes() *dem.Recording { return simulated(1, seededHops(1, 900)) }

func BenchmarkAdviceForTenMinutes(b *testing.B) {
	v, steps := review.Of(tenMinutes()), 0
	for b.Loop() {
		for a := review.NewAdviser(v); a.Step() < 1; {
			steps++
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(steps), "ms/step")
}

// BenchmarkTenRemoteMinutes checks and reviews a demo that stores one command in three. At worst, no stretch arrives.
func BenchmarkTenRemoteMinutes(b *testing.B) {
	for name, gravity := range map[string]float64{"usual": 800, "worst": 1} {
		b.Run(name, func(b *testing.B) {
			r := remote(b, tenMinutes(), 3, 4)
			r.Settings.Gravity = gravity
			for b.Loop() {
				review.Of(r)
			}
		})
	}
}
