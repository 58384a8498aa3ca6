//go:build !js

// Command bench measures the figures of docs/performance.md on the site in dist/.
// Its arguments, if any, pick among: load, first-screen, slider, tasks, frame, worker, memory, stage, demo, maps, runs.
package main

import (
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"

	"fuser2/web/internal/chromium"
	"fuser2/web/internal/site"
)

type bench struct {
	browser *chromium.Browser
	home    string // dist/, on a host that does not compress
	timers  string // web/src/bench/measure.ts
}

func main() {
	server := httptest.NewServer(http.FileServer(http.Dir("dist")))
	defer server.Close()
	b := bench{browser: must(chromium.Start()), home: server.URL + "/"}
	defer b.browser.Close()
	b.timers = string(must(site.Config{Project: "."}.Bundle("src/bench/measure.ts")))

	for _, part := range []struct {
		name string
		run  func()
	}{
		{"load", b.load}, {"first-screen", b.firstScreenSlider}, {"slider", b.slider}, {"tasks", b.tasks}, {"frame", b.frame},
		{"worker", b.worker}, {"memory", b.memory}, {"stage", b.stage}, {"demo", b.demo}, {"maps", b.maps}, {"runs", b.runs},
	} {
		if len(os.Args) == 1 || slices.Contains(os.Args[1:], part.name) {
			part.run()
		}
	}
}

func fail(err error) { log.Panic(err) }

func must[T any](value T, err error) T {
	if err != nil {
		fail(err)
	}
	return value
}

// open returns a live calculator with the timers in it.
func (b *bench) open(link string) *chromium.Tab { return b.openPage("#" + link) }

func (b *bench) openPage(page string) *chromium.Tab { return b.openAddress(b.home + page) }

func (b *bench) openAddress(address string) *chromium.Tab {
	tab := b.browser.NewTab(1280, 900, fail)
	tab.BeforeLoad(b.timers)
	tab.BeforeLoad(`{ const real = WebAssembly.instantiateStreaming;
		WebAssembly.instantiateStreaming = (...a) => real(...a).then((r) => { window.goMemory = r.instance.exports.mem; return r }) }`)
	tab.Go(address)
	tab.WaitLive()
	return tab
}

func median(samples []float64) float64 {
	return slices.Sorted(slices.Values(samples))[len(samples)/2]
}

func report(measure, format string, figures ...any) {
	fmt.Printf("%-44s "+format+"\n", append([]any{measure}, figures...)...)
}
