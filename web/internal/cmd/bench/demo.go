//go:build !js

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"fuser2/internal/demo/demotest"
	"fuser2/internal/example"
	"fuser2/web/internal/chromium"
)

// demo times the example, repeated, from picking the file to its charts. The worker's download and start are included.
func (b *bench) demo() {
	const rounds = 5
	folder := must(os.MkdirTemp("", "fuser2-demo"))
	defer func() { _ = os.RemoveAll(folder) }()
	run, path := example.Run(), filepath.Join(folder, "long.dem")
	for _, size := range []int{10e6, 100e6} {
		repeats := size / len(demotest.Write(run, demotest.Options{}))
		if err := os.WriteFile(path, demotest.Write(run, demotest.Options{Repeats: repeats}), 0o600); err != nil {
			fail(err)
		}
		var times []float64
		var memory float64
		for range rounds {
			tab := b.openPage("demo.html")
			start := time.Now()
			tab.Pick(path)
			tab.Wait(`$(".review canvas") && $(".jumps tr")`)
			times = append(times, float64(time.Since(start).Milliseconds()))
			memory = chromium.Eval[float64](tab, "goMemory.buffer.byteLength") / 1e6
			tab.Close()
		}
		report(fmt.Sprintf("A demo of %d MB", size/1e6), "%.0f ms for %d frames; the page's Go memory %.0f MB",
			median(times), repeats*len(run.Records), memory)
	}
}
