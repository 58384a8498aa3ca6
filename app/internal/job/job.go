// Package job is what the page asks of its worker, and what it hears back. The
// messages cross as bytes, so the TypeScript between the two knows nothing of them.
package job

import (
	"fuser2/physics/reach"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/sweep"
	"fuser2/physics/words"
)

type Kind uint8

// The kinds of work. Solve, Gap, Route and Grid are about the edited scenario.
const (
	Sweep Kind = iota + 1
	Solve
	Demo // reads the demo, map or zip that comes with it, in the demo page's own worker
	Gap
	Route
	Grid
	Runs // of scenarios that are too long for the page's own thread
)

type Request struct {
	Kind  Kind
	Link  string
	Slots []int // of the scenarios that Runs is to run
}

// News tells how a job is going. Apart from Done and Error, each field is one Kind's.
type News struct {
	Done  float64 // the share; 1 only when the job has ended
	Error string  // a whole sentence for the reader

	Swept     Swept // so far; empty if this is only a share
	Solution  solve.Answer
	Solved    []scenario.Result // the Solution's, without frames
	Recording []byte            // packed; empty if the file held only a map
	Map       MapFile
	Check     reach.Answer
	Grid      reach.Grid
	Route     solve.Route // before the end, empty or a plan that lacks only its Skill
	Piece     Piece
}

// Opened is what the page has of a file: a map's or a trace's bytes, or a demo's packed recording. With no data there is no file.
type Opened struct {
	Name string
	Data []byte
}

// MapFile is a map that the worker has found, and has not checked.
type MapFile struct {
	Data  []byte // empty for none
	Name  string // within a zip; empty if the file is the map itself
	Error string // a whole sentence on why a zip's map was left out
}

// Do does any job but a Demo, and returns its last news. progress is told the news so far,
// which it must not keep, and returns false to cancel.
func (r *Request) Do(progress func(News) bool) News {
	news, err := r.do(progress)
	news.Done = 1
	if err != nil {
		news.Error = words.Sentence(err)
	}
	return news
}

func (r *Request) do(progress func(News) bool) (news News, err error) {
	l, _, err := scenario.Parse(r.Link)
	if err != nil {
		return news, err
	}
	edited, share := l.Scenarios()[l.Edited()], func(done float64) bool { return progress(News{Done: done}) }
	switch r.Kind {
	case Sweep:
		news.Swept, err = sweepOf(l, progress)
	case Solve:
		news.Solution, err = solve.Solve(edited, solve.GoalOf(l), share)
		if err == nil {
			news.Solved, err = news.Solution.Results(edited)
		}
	case Gap:
		news.Check, err = reach.Of(edited, reach.TargetOf(l), share)
	case Route:
		watch := func(done float64, plan solve.Route) bool { return progress(News{Done: done, Route: plan}) }
		news.Route, err = solve.WatchRoute(edited, watch)
	case Grid:
		news.Grid, err = reach.GridOf(edited, share)
	case Runs:
		sendRuns(l.Scenarios(), r.Slots, progress)
	default:
		err = words.Error("job.unknown")
	}
	return news, err
}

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
