package job

import (
	"fuser2/physics/scenario"
	"fuser2/physics/sweep"
)

// Swept is a sweep's values, row by row.
type Swept struct {
	Values []float64
	Fatal  []bool // the run's falls kill; nil until the sweep has ended
}

func sweepOf(l scenario.Link, progress func(News) bool) (swept Swept, err error) {
	s, err := sweep.FromLink(l)
	if err != nil {
		return swept, err
	}
	fatal, measure := map[scenario.Scenario]bool{}, s.Metric.Of
	s.Metric.Of = func(result *scenario.Result) float64 {
		if _, kills := result.AsRun().Failure(); kills {
			fatal[result.Scenario] = true
		}
		return measure(result)
	}
	swept.Values = s.Run(func(done float64, values []float64) bool {
		return done >= 1 || progress(News{Done: done, Swept: Swept{Values: values}})
	})
	for i := range swept.Values {
		swept.Fatal = append(swept.Fatal, fatal[s.At(i%len(s.X.Values), i/len(s.X.Values))])
	}
	return swept, nil
}
