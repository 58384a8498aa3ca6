//go:build js && wasm

// Package worker runs sweeps, searches and long runs off the calculator's thread. It exists for wasm/worker.
package worker

import "fuser2/app/internal/job"

// Run does the page's requests, and does not return.
func Run() {
	job.Serve(func(request *job.Request, _ job.File, progress func(job.News) bool) job.News {
		return request.Do(progress)
	})
}
