//go:build !js

package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"fuser2/web/internal/chromium"
)

const testbed = "physics/testdata/maps/testbed.bsp"

// simulatedDemo writes a file with the flags of writedemo, and returns its path.
func simulatedDemo(name string, flags ...string) string {
	path := must(filepath.Abs(filepath.Join("build", name)))
	file := must(exec.Command("go", append([]string{"run", "./app/internal/dem/writedemo"}, flags...)...).Output())
	if err := os.WriteFile(path, file, 0o600); err != nil {
		fail(err)
	}
	return path
}

// timePick is the median time in ms, in fresh pages that start has prepared, from picking a file until something holds.
func (b *bench) timePick(page string, start func(*chromium.Tab), path, shown string, end func(*chromium.Tab)) float64 {
	var times []float64
	for range 5 {
		tab := b.openPage(page)
		start(tab)
		picked := time.Now()
		tab.Pick(must(filepath.Abs(path)))
		tab.Wait(shown)
		times = append(times, float64(time.Since(picked).Milliseconds()))
		end(tab)
		tab.Close()
	}
	return median(times)
}

func nothing(*chromium.Tab) {}

// demo times the example, repeated, from picking the file to its charts. The worker's download and start are included.
func (b *bench) demo() {
	for _, size := range []int{10e6, 100e6} {
		var memory float64
		ms := b.timePick("demo.html", nothing, simulatedDemo("long.dem", "-size", fmt.Sprint(size)),
			`$(".review canvas") && $(".jumps tr")`,
			func(tab *chromium.Tab) { memory = goMegabytes(tab) })
		report(fmt.Sprintf("A demo of %d MB", size/1e6), "%.0f ms; the page's Go memory %.0f MB", ms, memory)
	}
}

// maps uses the map that MAP names, or else the testbed.
func (b *bench) maps() {
	var rate float64
	path := cmp.Or(os.Getenv("MAP"), testbed)
	ms := b.timePick("jump.html", nothing, path, `$(".top canvas")?.style.transform`,
		func(tab *chromium.Tab) { rate = chromium.Eval[float64](tab, `measure.panRate()`) })
	report(fmt.Sprintf("A map of %.1f MB", float64(must(os.Stat(path)).Size())/1e6), "%.0f ms; pans at %.0f pictures a second", ms, rate)

	withMap := func(tab *chromium.Tab) {
		tab.Pick(must(filepath.Abs(testbed)))
		tab.Wait(`!$(".map-note").hidden`)
	}
	report("Ten minutes on the testbed", "%.0f ms", b.timePick("demo.html", withMap,
		simulatedDemo("long.dem", "-trace", "course-slips.csv", "-frames", "60000"), `$(".review canvas") && $(".jumps tr")`, nothing))
}

// runs times a pair from picking the second file, so its reading is included. Each is the testbed's course, over and over.
func (b *bench) runs() {
	for _, minutes := range []int{10, 100} {
		laps := fmt.Sprint(minutes * 60 / 19) // the two take about 19 s on average
		first := simulatedDemo("first.dem", "-trace", "course-clean.csv", "-laps", laps)
		var memory float64
		ms := b.timePick("demo.html#compare", func(tab *chromium.Tab) {
			tab.Pick(first)
			tab.Wait(`$(".slots").textContent.includes("first.dem")`)
			tab.Run(`$(".slot input").remove()`) // Pick takes the first that it finds
		}, simulatedDemo("long.dem", "-trace", "course-slips.csv", "-laps", laps), `$(".duel .plot canvas")`,
			func(tab *chromium.Tab) { memory = goMegabytes(tab) })
		report(fmt.Sprintf("Two runs of %d minutes", minutes), "%.0f ms; the page's Go memory %.0f MB", ms, memory)
	}
}

func goMegabytes(tab *chromium.Tab) float64 {
	return chromium.Eval[float64](tab, "goMemory.buffer.byteLength") / 1e6
}
