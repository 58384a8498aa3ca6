package scenario

import "slices"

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
	{"height", "Height of the last hop", "units", func(r *Result) float64 { return last(r).Height }},
	{"vz", "Launch speed of the last hop", "u/s", func(r *Result) float64 { return last(r).VZ }},
	{"stamina", "Stamina at the last hop", "ms", func(r *Result) float64 { return last(r).Stamina }},
	{"prestrafe", "Prestrafe of the last hop", "u/s", func(r *Result) float64 { return last(r).Prestrafe }},
	{"air_ms", "Air time of the last hop", "ms", func(r *Result) float64 { return float64(last(r).AirMs) }},
	{"air_frames", "Air frames of the last hop", "frames", func(r *Result) float64 { return float64(last(r).AirFrames) }},
	{"hop_distance", "Length of the last hop", "units", func(r *Result) float64 { return last(r).Distance }},
	{"land_speed", "Landing speed of the last hop", "u/s", func(r *Result) float64 { return last(r).LandSpeed }},
	{"average_speed", "Average speed", "u/s", func(r *Result) float64 { return r.Summary.AverageSpeed }},
	{"min_speed", "Lowest speed", "u/s", func(r *Result) float64 { return r.Summary.MinSpeed }},
	{"final_speed", "Final speed", "u/s", func(r *Result) float64 { return r.Summary.FinalSpeed }},
	{"final_stamina", "Final stamina", "ms", func(r *Result) float64 { return r.Summary.FinalStamina }},
	{"distance", "Total distance", "units", func(r *Result) float64 { return r.Summary.Distance }},
	{"game_ms", "Total time", "ms", func(r *Result) float64 { return float64(r.Summary.GameMs) }},
	{"frames", "Total frames", "frames", func(r *Result) float64 { return float64(r.Summary.Frames) }},
}
