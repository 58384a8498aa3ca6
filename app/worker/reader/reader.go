//go:build js && wasm

// Package reader is the demo page's worker. It is apart so that the calculator never downloads it, and exists for wasm/reader.
package reader

import (
	"fuser2/app/internal/dem"
	"fuser2/app/internal/job"
	"fuser2/app/internal/job/serve"
	"fuser2/physics/words"
)

// Run reads the demos and maps that the page sends, and does not return.
func Run() {
	serve.Jobs(func(_ *job.Request, file serve.File, progress func(job.News) bool) job.News {
		files, err := dem.OpenFiles(file, file.Size(), func(done float64) bool { return progress(job.News{Done: done}) })
		if err != nil {
			return job.News{Done: 1, Error: words.Sentence(err)}
		}
		news := job.News{Done: 1, Map: job.MapFile{Data: files.Map, Name: files.MapName}}
		if files.Recording != nil {
			news.Recording = files.Recording.Pack()
		}
		if files.MapError != nil {
			news.Map.Error = words.Sentence(files.MapError)
		}
		return news
	})
}
