//go:build js && wasm

// Package worker runs sweeps, searches and long runs off the calculator's thread. It exists for wasm/worker.
package worker

import (
	"fuser2/app/internal/job"
	"fuser2/app/internal/job/serve"
)

// Run does the page's requests, and does not return.
func Run() {
	serve.Jobs(func(request *job.Request, _ serve.File, progress func(job.News) bool) job.News {
		return request.Do(progress)
	})
}
