package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/job"
	"fuser2/physics/words"
)

// task is a panel's job in the worker.
type task struct {
	update  func()
	running bool
	done    float64
	stopped string // why it ended with no result
	again   func()
}

// start passes on the job's news, unless that is of an error.
func (t *task) start(request job.Request, listen func(job.News)) {
	t.startOn(app.Null(), request, listen)
}

// startOn is start for a job on a file.
func (t *task) startOn(file app.Value, request job.Request, listen func(job.News)) {
	t.running, t.done, t.stopped = true, 0, ""
	t.again = func() { t.startOn(file, request, listen) }
	browser.Work(request, file, func(news job.News) {
		if t.running, t.done = news.Done < 1, news.Done; news.Error != "" {
			t.stopped = words.LegacySentence(news.Error)
		} else {
			listen(news)
		}
		t.update()
	})
	t.update()
}

// abandon is for a job whose result nobody waits for any more.
func (t *task) abandon() {
	if t.running {
		browser.CancelWork()
	}
	t.running, t.stopped = false, ""
}

// cancel ends the worker too: the reader may be giving up on one that hangs.
func (t *task) cancel() {
	if t.running {
		browser.DropWorker()
		t.running, t.stopped = false, "Cancelled."
	}
}

func (t *task) retry() {
	if t.stopped != "" {
		t.again()
	}
}

// controls keep their places and their focus whatever the job does, so a click meant for one cannot land on another.
func (t *task) controls(first ...app.UI) app.UI {
	idle := !t.running && t.stopped == ""
	return app.Div().Class("task").Body(append(first,
		button("Cancel", t.cancel).Class(textIf(idle, "spent")).Aria("disabled", !t.running),
		button("Try again", t.retry).Class(textIf(idle, "spent")).Aria("disabled", t.stopped == ""))...)
}

func (t *task) progress(doing string) app.UI {
	return app.Progress().Class("work", textIf(!t.running, "finished")).Aria("label", doing).Max(100).Value(int(t.done * 100))
}
