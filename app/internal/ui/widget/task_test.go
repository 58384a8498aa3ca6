package widget

import (
	"testing"

	"fuser2/app/internal/job"
	"fuser2/app/internal/ui/uitest"
)

func TestACancelledTaskSaysSoAndCanBeTriedAgain(t *testing.T) {
	task := Task{Update: func() {}}
	disabled := func() []string { return uitest.Render(task.Controls()).Values("button", "aria-disabled") }
	uitest.Want(t, uitest.Render(task.Controls()).Texts(".spent"), "Cancel", "Try again")
	task.Start(job.Request{}, nil)
	uitest.Want(t, disabled(), "false", "true")
	task.Cancel()
	uitest.Equal(t, task.Stopped, "Cancelled.")
	uitest.Want(t, disabled(), "true", "false")
	task.retry()
	uitest.Want(t, disabled(), "false", "true")
}
