package view

import (
	"slices"

	"fuser2/app/internal/job"
	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/scenario"
)

// runner has the worker make the runs that are too long for the page's own thread. The latest link wins.
type runner struct {
	task  widget.Task
	asked []scenario.Scenario
}

// fetchRuns asks for what the session is waiting for, if anything, and reports whether it is.
func (v *View) fetchRuns() (waiting bool) {
	s, r := v.Session.State(), &v.runner
	switch {
	case v.WorkerIsTaken(): // which has put an end to any job of this view's
		r.task.Running, r.asked = false, nil
	case s.Wanted == nil:
		v.StopRuns()
	case !slices.Equal(r.asked, s.Scenarios):
		v.BeforeRuns()
		r.asked = s.Scenarios
		arrivals := make([]job.Arrival, len(s.Scenarios))
		r.task.Start(job.Request{Kind: job.Runs, Link: s.Link.Fragment(), Slots: s.Wanted}, func(news job.News) {
			if slot := news.Piece.Slot; news.Piece.Sent {
				arrivals[slot].Scenario = s.Scenarios[slot]
				arrivals[slot].Add(&news.Piece)
			} else if news.Done == 1 {
				session.Receive(v.Session, arrivals)
			}
		})
	case r.task.Stopped != "": // with no worker, a pause is better than no answer
		v.Session.RunHere()
		v.Update()
	}
	return s.Wanted != nil
}

// StopRuns frees the worker. Runs that are still wanted are asked for again after the next render.
func (v *View) StopRuns() {
	v.runner.task.Abandon()
	v.runner.asked = nil
}

// awaitRuns returns once the first link's runs are there, so that the first look stays on screen until then.
func (v *View) awaitRuns() {
	news := make(chan struct{}, 1)
	v.render = func() {
		select {
		case news <- struct{}{}:
		default:
		}
	}
	for v.fetchRuns() {
		<-news
	}
}
