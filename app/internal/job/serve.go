//go:build js && wasm

package job

import (
	"syscall/js"
	"time"

	"fuser2/physics/words"
)

const (
	pauseEvery   = 25 * time.Millisecond  // of work between looks at new requests
	pictureEvery = 400 * time.Millisecond // each costs the page a redraw
)

// latest is the id of the newest message. Any other job stops at its next pause.
var latest int

// Work does a job, as Request.Do does. file is set only if the request came with one.
type Work func(request *Request, file File, progress func(News) bool) News

// Serve does the page's requests, and does not return.
func Serve(work Work) {
	js.Global().Set("receive", js.FuncOf(func(_ js.Value, args []js.Value) any {
		latest = args[0].Int()
		data := make([]byte, args[1].Length())
		if js.CopyBytesToGo(data, args[1]) > 0 { // an empty message only cancels
			go (&serving{id: latest}).do(work, data, File{args[2]})
		}
		return nil
	}))
	select {}
}

// serving is one request that is being worked on.
type serving struct {
	id                    int
	resumed, pictureShown time.Time
}

func (s *serving) do(work Work, data []byte, file File) {
	var request Request
	if err := Decode(data, &request); err != nil {
		s.post(News{Done: 1, Error: words.Sentence(err)})
	} else if s.pause() {
		s.post(work(&request, file, s.progress))
	}
}

// progress reports now and then, and tells whether to go on.
func (s *serving) progress(news News) bool {
	if time.Since(s.resumed) < pauseEvery && !news.Piece.Sent {
		return true
	}
	if time.Since(s.pictureShown) < pictureEvery {
		news.Swept = Swept{}
	} else {
		s.pictureShown = time.Now()
	}
	s.post(news)
	return s.pause()
}

// pause lets newer messages in: sleeping returns to JavaScript's event loop.
func (s *serving) pause() (stillWanted bool) {
	time.Sleep(time.Millisecond)
	s.resumed = time.Now()
	return s.id == latest
}

func (s *serving) post(news News) {
	data := Encode(&news)
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	js.Global().Call("postMessage", map[string]any{"id": s.id, "bytes": array})
}
