//go:build js && wasm

package job

import (
	"syscall/js"
	"time"
)

const (
	slice        = 25 * time.Millisecond  // of work between looks at new requests
	pictureEvery = 400 * time.Millisecond // each costs the page a redraw
)

// latest is the id of the newest message. Any other job stops at its next pause.
var latest int

// Work does a  file is set only if the request came with one.
type Work func(request *Request, file File, progress func(News) bool) News

// Serve does the page's requests, and does not return.
func Serve(work Work) {
	js.Global().Set("receive", js.FuncOf(func(_ js.Value, args []js.Value) any {
		latest = args[0].Int()
		data := make([]byte, args[1].Length())
		if js.CopyBytesToGo(data, args[1]) > 0 { // an empty message only cancels
			go (&serving{id: latest}).run(work, data, File{args[2]})
		}
		return nil
	}))
	select {}
}

type serving struct {
	id                    int
	resumed, pictureShown time.Time
}

func (t *serving) run(work Work, data []byte, file File) {
	var request Request
	if err := Decode(data, &request); err != nil {
		t.post(News{Done: 1, Error: err.Error()})
	} else if t.pause() {
		t.post(work(&request, file, t.progress))
	}
}

// progress reports now and then, and tells whether to go on.
func (t *serving) progress(news News) bool {
	if time.Since(t.resumed) < slice && !news.Piece.Sent {
		return true
	}
	if time.Since(t.pictureShown) < pictureEvery {
		news.Swept = Swept{}
	} else {
		t.pictureShown = time.Now()
	}
	t.post(news)
	return t.pause()
}

// pause lets newer messages in: sleeping returns to JavaScript's event loop.
func (t *serving) pause() (stillWanted bool) {
	time.Sleep(time.Millisecond)
	t.resumed = time.Now()
	return t.id == latest
}

func (t *serving) post(news News) {
	data := Encode(&news)
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	js.Global().Call("postMessage", map[string]any{"id": t.id, "bytes": array})
}
