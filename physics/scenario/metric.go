package scenario

import (
	"math"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Metric is one number that a run gives, by the name it has in JSON and in sweeps.
type Metric struct {
	Key, Label, Unit string
	Of               func(*Result) float64
}

// Metrics returns the numbers of the summary, those of the last hop, and those that jumpstats plugins print of the last jump.
func Metrics() []Metric {
	labels := link.Lookup("sweep").Labelled()
	all := unlabelledMetrics()
	for i := range all {
		all[i].Label, all[i].Unit = labels.Choices[labels.Index(all[i].Key)].Label, words.Unit(all[i].Unit)
	}
	return all
}

func lastHop(r *Result) *Hop {
	return &r.Hops[len(r.Hops)-1]
}

func unlabelledMetrics() []Metric {
	return []Metric{
		metric("height", "units", func(r *Result) float64 { return lastHop(r).Height }),
		metric("vz", "u/s", func(r *Result) float64 { return lastHop(r).VZ }),
		metric("stamina", "ms", func(r *Result) float64 { return lastHop(r).Stamina }),
		metric("prestrafe", "u/s", func(r *Result) float64 { return lastHop(r).Prestrafe }),
		metric("air_ms", "ms", func(r *Result) float64 { return float64(lastHop(r).AirMs) }),
		metric("air_frames", "frames", func(r *Result) float64 { return float64(lastHop(r).AirFrames) }),
		metric("hop_distance", "units", func(r *Result) float64 { return lastHop(r).Distance }),
		metric("land_speed", "u/s", func(r *Result) float64 { return lastHop(r).LandSpeed }),
		metric("average_speed", "u/s", func(r *Result) float64 { return r.Summary.AverageSpeed }),
		metric("min_speed", "u/s", func(r *Result) float64 { return r.Summary.MinSpeed }),
		metric("final_speed", "u/s", func(r *Result) float64 { return r.Summary.FinalSpeed }),
		metric("final_stamina", "ms", func(r *Result) float64 { return r.Summary.FinalStamina }),
		metric("distance", "units", func(r *Result) float64 { return r.Summary.Distance }),
		metric("game_ms", "ms", func(r *Result) float64 { return float64(r.Summary.GameMs) }),
		metric("frames", "frames", func(r *Result) float64 { return float64(r.Summary.Frames) }),
		ofLastJump("jump_distance", "units", func(j *run.Jump) float64 { return j.Distance }),
		ofLastJump("jump_maxspeed", "u/s", func(j *run.Jump) float64 { return j.MaxSpeed }),
		ofLastJump("jump_gain", "u/s", func(j *run.Jump) float64 { return j.Gain }),
		ofLastJump("jump_strafes", "strafes", func(j *run.Jump) float64 { return float64(len(j.Strafes)) }),
		ofLastJump("jump_sync", "%", func(j *run.Jump) float64 { return float64(j.Sync) }),
		ofLastJump("jump_fog", "frames", func(j *run.Jump) float64 { return float64(j.Fog) }),
		ofFrames("comeback_ms", "ms", func(s *Scenario, r *run.Run) float64 {
			if back := s.setup().ComebackAfter(r); back.Ms >= 0 {
				return float64(back.Ms)
			}
			return math.NaN()
		}),
	}
}

// ofFrames runs a result again if it has not kept its frames.
func ofFrames(key, unit string, of func(*Scenario, *run.Run) float64) Metric {
	return metric(key, unit, func(r *Result) float64 {
		if r.Frames == nil {
			again, err := r.Scenario.RunInto(make([]Frame, 0, r.Summary.Frames))
			if err != nil {
				return math.NaN()
			}
			r = &again
		}
		return of(&r.Scenario, r.AsRun())
	})
}

// ofLastJump gives NaN for a run with no jump.
func ofLastJump(key, unit string, of func(*run.Jump) float64) Metric {
	return ofFrames(key, unit, func(_ *Scenario, r *run.Run) float64 {
		if jump := r.LastJump(); jump != nil {
			return of(jump)
		}
		return math.NaN()
	})
}

func metric(key, unit string, of func(*Result) float64) Metric {
	return Metric{Key: key, Unit: unit, Of: of}
}
