//go:build js && wasm

// Package serve is the Go half of a worker; the other is web/src/worker.ts. It is apart from job because it imports time,
// which the first look has no room for.
package serve

import (
	"io"
	"io/fs"
	"syscall/js"
	"time"

	"fuser2/app/internal/job"
	"fuser2/physics/words"
)

const (
	pauseEvery   = 25 * time.Millisecond  // of work between looks at new requests
	pictureEvery = 400 * time.Millisecond // each costs the page a redraw
)

// latest is the id of the newest message. Any other job stops at its next pause.
var latest int

// Work does a job, as job.Request.Do does. file is set only if the request came with one.
type Work func(request *job.Request, file File, progress func(job.News) bool) job.News

// Jobs does the page's requests, and does not return.
func Jobs(work Work) {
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
	var request job.Request
	if err := job.Decode(data, &request); err != nil {
		s.post(job.News{Done: 1, Error: words.Sentence(err)})
	} else if s.pause() {
		s.post(work(&request, file, s.progress))
	}
}

// progress reports now and then, and tells whether to go on.
func (s *serving) progress(news job.News) bool {
	if time.Since(s.resumed) < pauseEvery && !news.Piece.Sent {
		return true
	}
	if time.Since(s.pictureShown) < pictureEvery {
		news.Swept = job.Swept{}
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

func (s *serving) post(news job.News) {
	data := job.Encode(&news)
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	js.Global().Call("postMessage", map[string]any{"id": s.id, "bytes": array})
}

// File is a file that the reader has picked. Only the bytes that are asked for come into memory.
type File struct{ blob js.Value }

// Size is in bytes.
func (f File) Size() int64 { return int64(f.blob.Get("size").Float()) }

// ReadAt implements io.ReaderAt. Its error is fs.ErrNotExist if the file has moved or changed since it was picked.
func (f File) ReadAt(into []byte, offset int64) (int, error) {
	bytes := js.Global().Call("readPart", f.blob, offset, len(into))
	if bytes.IsUndefined() {
		return 0, fs.ErrNotExist
	}
	n := js.CopyBytesToGo(into, bytes)
	if n < len(into) {
		return n, io.EOF
	}
	return n, nil
}
