package scenario

import (
	"slices"

	"fuser2/internal/link"
)

// Metric is one number that a run gives, by the name it has in JSON and in sweeps.
type Metric struct {
	Key, Label, Unit string
	Of               func(*Result) float64
}

// Metrics returns the numbers of the summary, and those of the last hop.
func Metrics() []Metric {
	return slices.Clone(metrics)
}

func last(r *Result) *Hop {
	return &r.Hops[len(r.Hops)-1]
}

var metrics = []Metric{
	metric("height", "units", func(r *Result) float64 { return last(r).Height }),
	metric("vz", "u/s", func(r *Result) float64 { return last(r).VZ }),
	metric("stamina", "ms", func(r *Result) float64 { return last(r).Stamina }),
	metric("prestrafe", "u/s", func(r *Result) float64 { return last(r).Prestrafe }),
	metric("air_ms", "ms", func(r *Result) float64 { return float64(last(r).AirMs) }),
	metric("air_frames", "frames", func(r *Result) float64 { return float64(last(r).AirFrames) }),
	metric("hop_distance", "units", func(r *Result) float64 { return last(r).Distance }),
	metric("land_speed", "u/s", func(r *Result) float64 { return last(r).LandSpeed }),
	metric("average_speed", "u/s", func(r *Result) float64 { return r.Summary.AverageSpeed }),
	metric("min_speed", "u/s", func(r *Result) float64 { return r.Summary.MinSpeed }),
	metric("final_speed", "u/s", func(r *Result) float64 { return r.Summary.FinalSpeed }),
	metric("final_stamina", "ms", func(r *Result) float64 { return r.Summary.FinalStamina }),
	metric("distance", "units", func(r *Result) float64 { return r.Summary.Distance }),
	metric("game_ms", "ms", func(r *Result) float64 { return float64(r.Summary.GameMs) }),
	metric("frames", "frames", func(r *Result) float64 { return float64(r.Summary.Frames) }),
}

func metric(key, unit string, of func(*Result) float64) Metric {
	results := link.Lookup("sweep")
	return Metric{key, results.Choices[results.Index(key)].Label, unit, of}
}
