package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/job"
	"fuser2/physics/words"
)

// onNews belongs to the latest job. The glue drops news of earlier ones.
var onNews func(job.News)

// Work starts a job, and cancels any earlier one. The first call loads the worker. file is a File, or null.
func Work(request job.Request, file app.Value, listen func(job.News)) {
	if onNews == nil {
		glue().Call("onWork",
			callback(func(args []app.Value) { onNews(readNews(args[0])) }),
			callback(func(args []app.Value) { onNews(job.News{Done: 1, Error: workerFailure(args[0].String())}) }))
	}
	onNews = listen
	glue().Call("work", toJS(job.Encode(&request)), file)
}

// workerFailure takes the browser's own reason. The browser gives none for a worker that never ran.
func workerFailure(reason string) string {
	if reason == "" {
		return words.Say("ui.no-worker")
	}
	return words.Say("ui.worker-failed", "reason", reason)
}

// CancelWork stops the worker's job, if it has one.
func CancelWork() { glue().Call("cancelWork") }

// DropWorker ends the worker, or its download, even if that hangs. The next job starts another.
func DropWorker() { glue().Call("dropWorker") }

func readNews(array app.Value) (news job.News) {
	if err := job.Decode(fromJS(array), &news); err != nil {
		return job.News{Done: 1, Error: words.Sentence(err)}
	}
	return news
}

func toJS(data []byte) app.Value {
	array := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	return array
}

func fromJS(array app.Value) []byte {
	data := make([]byte, array.Length())
	app.CopyBytesToGo(data, array)
	return data
}
