package browser

import (
	"encoding/binary"
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Progress is news of the worker's job.
type Progress struct {
	Done    float64   // the share; 1 only when the job has ended
	Numbers []float64 // nil if this is only a share
	Text    string
	Error   string
}

// onProgress belongs to the latest job. The glue drops news of earlier ones.
var onProgress func(Progress)

// Work starts a job ("sweep" or "solve") on a link, and cancels any earlier one.
// The first call loads the worker.
func Work(job, link string, progress func(Progress)) {
	if onProgress == nil {
		glue().Call("onWork", callback(func(args []app.Value) { onProgress(readProgress(args[0])) }))
	}
	onProgress = progress
	glue().Call("work", job, link)
}

// CancelWork stops the worker's job, if it has one.
func CancelWork() { glue().Call("cancelWork") }

func readProgress(news app.Value) Progress {
	p := Progress{Done: news.Get("done").Float(), Text: news.Get("text").String(), Error: news.Get("error").String()}
	array := news.Get("numbers")
	packed := make([]byte, array.Length())
	app.CopyBytesToGo(packed, array)
	for ; len(packed) > 0; packed = packed[8:] {
		p.Numbers = append(p.Numbers, math.Float64frombits(binary.LittleEndian.Uint64(packed)))
	}
	return p
}
