//go:build js && wasm

// Command worker runs sweeps and searches off the calculator's thread.
package main

import (
	"fuser2/internal/job"
	"fuser2/wasm/internal/serve"
)

func main() {
	serve.Jobs(func(request *job.Request, _ serve.File, progress func(job.News) bool) job.News {
		return request.Do(progress)
	})
}
