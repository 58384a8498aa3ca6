package job

import (
	"fuser2/internal/bridge"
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
		if _, kills := new(bridge.Run(result, "")).Failure(); kills {
			fatal[result.Scenario] = true
		}
		return measure(result)
	}
	swept.Values = s.Run(func(done float64, values []float64) bool {
		return done >= 1 || progress(News{Done: done, Swept: Swept{Values: values}})
	})
	for i := range swept.Values {
		column, row := i%len(s.X.Values), i/len(s.X.Values)
		cell := s.Scenarios[min(row, len(s.Scenarios)-1)]
		if s.X.Param.SetNumber(&cell, s.X.Values[column]); s.IsMap() {
			s.Y.Param.SetNumber(&cell, s.Y.Values[row])
		}
		swept.Fatal = append(swept.Fatal, fatal[cell])
	}
	return swept, nil
}
