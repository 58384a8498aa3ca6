package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/job"
	"fuser2/physics/words"
)

// Task is a job in the worker.
type Task struct {
	Update  func() // asks for a render
	Running bool
	done    float64            // from 0 to 1
	Stopped string             // why it ended with no result
	Failed  func(cause string) // is told of an error too, unless it is nil
	again   func()
}

// Start passes on the job's news, unless that is of an error.
func (t *Task) Start(request job.Request, listen func(job.News)) {
	t.StartOn(app.Null(), request, listen)
}

// StartOn is Start for a job on a file.
func (t *Task) StartOn(file app.Value, request job.Request, listen func(job.News)) {
	t.Running, t.done, t.Stopped = true, 0, ""
	t.again = func() { t.StartOn(file, request, listen) }
	browser.Work(request, file, func(news job.News) {
		t.Running, t.done = news.Done < 1, news.Done
		if news.Error != "" {
			t.Stopped = news.Error
		} else {
			listen(news)
		}
		if news.Error != "" && t.Failed != nil {
			t.Failed(news.Error)
		}
		t.Update()
	})
	t.Update()
}

// Abandon is for a job whose result nobody waits for any more.
func (t *Task) Abandon() {
	if t.Running {
		browser.CancelWork()
	}
	t.Running, t.Stopped = false, ""
}

// Cancel ends the worker too: the reader may be giving up on one that hangs.
func (t *Task) Cancel() {
	if t.Running {
		browser.DropWorker()
		t.Running, t.Stopped = false, words.Say("ui.cancelled")
	}
}

func (t *Task) retry() {
	if t.Stopped != "" {
		t.again()
	}
}

// Controls keep their places and their focus whatever the job does, so a click meant for one cannot land on another.
func (t *Task) Controls(first ...app.UI) app.UI {
	idle := !t.Running && t.Stopped == ""
	return app.Div().Class("task").Body(append(first,
		Button("cancel", words.Say("ui.cancel"), t.Cancel).Class(TextIf(idle, "spent")).Aria("disabled", !t.Running),
		Button("retry", words.Say("ui.retry"), t.retry).Class(TextIf(idle, "spent")).Aria("disabled", t.Stopped == ""))...)
}

// Progress is a bar, whose label says what the job is doing.
func (t *Task) Progress(doing string) app.UI {
	return app.Progress().Class("work", TextIf(!t.Running, "finished")).Aria("label", doing).Max(100).Value(int(t.done * 100))
}
