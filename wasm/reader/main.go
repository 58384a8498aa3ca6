//go:build js && wasm

// Command reader is the demo page's worker. It is a program of its own, so that the calculator never downloads it.
package main

import (
	"fuser2/internal/demo"
	"fuser2/internal/job"
	"fuser2/wasm/internal/serve"
)

func main() {
	serve.Jobs(func(_ *job.Request, file serve.File, progress func(job.News) bool) job.News {
		r, err := demo.Open(file, file.Size(), func(done float64) bool { return progress(job.News{Done: done}) })
		if err != nil {
			return job.News{Done: 1, Error: err.Error()}
		}
		return job.News{Done: 1, Recording: r.Pack()}
	})
}
