package scenario_test

import (
	"slices"
	"testing"
	"time"
)

// BenchmarkFrame times the two versions in turn, a millisecond or so each, so that they meet the same noise.
func BenchmarkFrame(b *testing.B) {
	s := first(b, benchmarkLink)
	var plain, tuned []float64
	for b.Loop() {
		start := time.Now()
		summary, _ := plainRun(s)
		between := time.Now()
		result, err := s.Measure()
		if err != nil {
			b.Fatal(err)
		}
		tuned = append(tuned, float64(time.Since(between))/float64(result.Summary.Frames))
		plain = append(plain, float64(between.Sub(start))/float64(summary.Frames))
	}
	for unit, samples := range map[string][]float64{"plain-ns/frame": plain, "tuned-ns/frame": tuned} {
		slices.Sort(samples)
		b.ReportMetric(samples[len(samples)/2], unit)
	}
}
