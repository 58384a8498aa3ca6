//go:build !js

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"fuser2/web/internal/chromium"
)

// demo times the example, repeated, from picking the file to its charts. The worker's download and start are included.
func (b *bench) demo() {
	const rounds = 5
	folder := must(os.MkdirTemp("", "fuser2-demo"))
	defer func() { _ = os.RemoveAll(folder) }()
	path := filepath.Join(folder, "long.dem")
	for _, size := range []int{10e6, 100e6} {
		file := must(exec.Command("go", "run", "./app/internal/dem/writedemo", "-size", fmt.Sprint(size)).Output())
		if err := os.WriteFile(path, file, 0o600); err != nil {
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
		report(fmt.Sprintf("A demo of %d MB", size/1e6), "%.0f ms; the page's Go memory %.0f MB",
			median(times), memory)
	}
}
