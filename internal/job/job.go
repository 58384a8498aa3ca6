// Package job is what the page asks of its worker, and what it hears back. The
// messages cross as bytes, so the TypeScript between the two knows nothing of them.
package job

import (
	"errors"

	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/sweep"
)

// Kind is a kind of work.
type Kind uint8

// The kinds of work.
const (
	Sweep Kind = iota + 1
	Solve
	Demo // reads the file that comes with it, in the demo page's own worker
)

// Request starts a job.
type Request struct {
	Kind Kind
	Link string
}

// News tells how a job is going.
type News struct {
	Done      float64 // the share; 1 only when the job has ended
	Error     string
	Values    []float64    // of a Sweep, so far; nil if this is only a share
	Solution  solve.Answer // of a Solve, at its end
	Recording []byte       // of a Demo, packed
}

// Do does a Sweep or a Solve and returns its last news. progress is told the news so far,
// which it must not keep, and returns false to cancel.
func (r *Request) Do(progress func(News) bool) News {
	news, err := r.do(progress)
	if news.Done = 1; err != nil {
		news.Error = err.Error()
	}
	return news
}

func (r *Request) do(progress func(News) bool) (news News, err error) {
	link, _, err := scenario.Parse(r.Link)
	if err != nil {
		return news, err
	}
	switch r.Kind {
	case Sweep:
		var s sweep.Sweep
		if s, err = sweep.FromLink(link); err == nil {
			news.Values = s.Run(func(done float64, values []float64) bool {
				return done >= 1 || progress(News{Done: done, Values: values})
			})
		}
	case Solve:
		news.Solution, err = solve.Solve(link.Scenarios()[link.Edited()], solve.GoalOf(link), func(done float64) bool { return progress(News{Done: done}) })
	default:
		err = errors.New("the worker knows no such job")
	}
	return news, err
}
