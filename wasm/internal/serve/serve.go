//go:build js && wasm

// Package serve is the Go half of a worker. The other is web/src/worker.ts.
package serve

import (
	"syscall/js"
	"time"

	"fuser2/internal/job"
)

const (
	slice        = 25 * time.Millisecond  // of work between looks at new requests
	pictureEvery = 400 * time.Millisecond // each costs the page a redraw
)

// latest is the id of the newest message. Any other job stops at its next pause.
var latest int

// Work does a job. file is set only if the request came with one.
type Work func(request *job.Request, file File, progress func(job.News) bool) job.News

// Jobs does the page's requests, and does not return.
func Jobs(work Work) {
	js.Global().Set("receive", js.FuncOf(func(_ js.Value, args []js.Value) any {
		latest = args[0].Int()
		data := make([]byte, args[1].Length())
		if js.CopyBytesToGo(data, args[1]) > 0 { // an empty message only cancels
			go (&task{id: latest}).run(work, data, File{args[2]})
		}
		return nil
	}))
	select {}
}

type task struct {
	id                    int
	resumed, pictureShown time.Time
}

func (t *task) run(work Work, data []byte, file File) {
	var request job.Request
	if err := job.Decode(data, &request); err != nil {
		t.post(job.News{Done: 1, Error: err.Error()})
	} else if t.pause() {
		t.post(work(&request, file, t.progress))
	}
}

// progress reports now and then, and tells whether to go on.
func (t *task) progress(news job.News) bool {
	if time.Since(t.resumed) < slice && !news.Piece.Sent {
		return true
	}
	if time.Since(t.pictureShown) < pictureEvery {
		news.Swept = job.Swept{}
	} else {
		t.pictureShown = time.Now()
	}
	t.post(news)
	return t.pause()
}

// pause lets newer messages in: sleeping returns to JavaScript's event loop.
func (t *task) pause() (stillWanted bool) {
	time.Sleep(time.Millisecond)
	t.resumed = time.Now()
	return t.id == latest
}

func (t *task) post(news job.News) {
	data := job.Encode(&news)
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	js.Global().Call("postMessage", map[string]any{"id": t.id, "bytes": array})
}
