//go:build js && wasm

// Command worker runs sweeps and searches off the page's thread. It holds only
// the physics. Its other half is web/src/worker.ts.
package main

import (
	"encoding/binary"
	"math"
	"strings"
	"syscall/js"
	"time"

	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/sweep"
)

const (
	slice        = 25 * time.Millisecond  // of work between looks at new requests
	pictureEvery = 400 * time.Millisecond // each costs the page a redraw
)

// latest is the id of the newest request. Any other job stops at its next pause.
var latest int

func main() {
	js.Global().Set("request", js.FuncOf(func(_ js.Value, args []js.Value) any {
		latest = args[0].Int()
		j := job{id: latest}
		go j.run(args[1].String(), args[2].String())
		return nil
	}))
	select {}
}

type job struct {
	id                    int
	resumed, pictureShown time.Time
}

func (j *job) run(kind, address string) {
	link, _, err := scenario.Parse(address)
	if !j.pause() {
		return
	}
	if err == nil && kind == "sweep" {
		err = j.sweep(link)
	} else if err == nil && kind == "solve" {
		err = j.solve(link)
	}
	if err != nil {
		j.post(1, nil, "", err.Error())
	}
}

func (j *job) sweep(link scenario.Link) error {
	s, err := sweep.FromLink(link)
	if err != nil {
		return err
	}
	if values := s.Run(j.progress); values != nil {
		j.post(1, values, "", "")
	}
	return nil
}

func (j *job) solve(link scenario.Link) error {
	answer, err := solve.Solve(link.Scenarios()[link.Edited()], solve.GoalOf(link),
		func(done float64) bool { return j.progress(done, nil) })
	if err == nil {
		j.post(1, answer.LateCost, strings.Join([]string{answer.Best, answer.Normal, answer.Standup}, " "), "")
	}
	return err
}

// progress reports now and then, and tells whether to go on.
func (j *job) progress(done float64, picture []float64) bool {
	if time.Since(j.resumed) < slice || done >= 1 {
		return true
	}
	if time.Since(j.pictureShown) < pictureEvery {
		picture = nil
	} else {
		j.pictureShown = time.Now()
	}
	j.post(done, picture, "", "")
	return j.pause()
}

// pause lets newer requests in: sleeping returns to JavaScript's event loop.
func (j *job) pause() (stillWanted bool) {
	time.Sleep(time.Millisecond)
	j.resumed = time.Now()
	return j.id == latest
}

func (j *job) post(done float64, numbers []float64, text, problem string) {
	var packed []byte
	for _, x := range numbers {
		packed = binary.LittleEndian.AppendUint64(packed, math.Float64bits(x))
	}
	array := js.Global().Get("Uint8Array").New(len(packed))
	js.CopyBytesToJS(array, packed)
	js.Global().Call("postMessage", map[string]any{"id": j.id, "done": done, "numbers": array, "text": text, "error": problem})
}
