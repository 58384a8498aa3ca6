package bsp_test

import (
	"slices"
	"testing"
	"time"

	"fuser2/physics"
	"fuser2/physics/internal/bsptest"
)

var realMaps = []string{"cs_assault.bsp", "cs_backalley.bsp"}

func BenchmarkParse(b *testing.B) {
	for _, name := range realMaps {
		b.Run(name, func(b *testing.B) {
			data := bsptest.File(b, bsptest.RealPath(b, name))
			b.ReportAllocs()
			for b.Loop() {
				bsptest.Parse(b, data)
			}
		})
	}
}

// BenchmarkFrame wanders for ten seconds from each start of a real map, and with the same
// commands over a level floor. It times the two in turn, so that they meet the same noise.
func BenchmarkFrame(b *testing.B) {
	for _, name := range realMaps {
		b.Run(name, func(b *testing.B) {
			starts := bsptest.Starts(bsptest.Open(b, bsptest.RealPath(b, name)))
			commands := bsptest.Wander(1, 1000*len(starts))
			timed := func(level bool) float64 {
				began := time.Now()
				for i, p := range starts {
					if level {
						p.World, p.State = nil, physics.Standing(0)
					}
					for _, cmd := range commands[1000*i:][:1000] {
						p.Step(cmd)
					}
				}
				return float64(time.Since(began)) / float64(len(commands))
			}
			var level, onMap []float64
			for b.Loop() {
				level, onMap = append(level, timed(true)), append(onMap, timed(false))
			}
			slices.Sort(level)
			slices.Sort(onMap)
			b.ReportMetric(level[len(level)/2], "level-ns/frame")
			b.ReportMetric(onMap[len(onMap)/2], "map-ns/frame")
			b.ReportMetric(onMap[len(onMap)/2]/level[len(level)/2], "times")
		})
	}
}
