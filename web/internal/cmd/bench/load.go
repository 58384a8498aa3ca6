//go:build !js

package main

import (
	"mime"
	"net/http"
	"net/http/httptest"
	"path"

	"github.com/chromedp/cdproto/network"

	"fuser2/web/internal/chromium"
	"fuser2/web/internal/site"
)

// bareHost gives the yardstick every advantage: it compresses, and the WebAssembly is preloaded.
func (b *bench) bareHost() *httptest.Server {
	files := map[string][]byte{
		"/bare.html": site.Gzip([]byte(`<!doctype html><link rel="preload" href="bare.wasm" as="fetch" crossorigin><script defer src="bare.js"></script><div></div>`)),
		"/bare.js":   site.Gzip(must(b.project.Bundle("src/bench/bare.ts"))),
		"/bare.wasm": site.Gzip(must(b.project.Wasm("./web/internal/cmd/bench/bare"))),
	}
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if files[r.URL.Path] == nil {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(r.URL.Path)))
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(files[r.URL.Path])
	}))
}

func (b *bench) load() {
	const rounds = 9
	bare := b.bareHost()
	defer bare.Close()
	var ours, theirs, paints []float64
	var visit coldVisit
	for range rounds {
		theirs = append(theirs, visitCold(bare.URL+"/bare.html").Live)
		visit = visitCold(b.home)
		ours, paints = append(ours, visit.Live), append(paints, visit.Painted)
	}
	report("Bytes until the live chart", "%.0f", visit.Bytes)
	report("Still charts painted, cold", "%.0f ms", median(paints))
	report("Live chart, cold", "%.0f ms; bare page %.0f ms; %.2f×", median(ours), median(theirs), median(ours)/median(theirs))
}

type coldVisit struct{ Painted, Live, Bytes float64 }

// visitCold uses a new browser, so that nothing is cached or compiled, at 20 Mbit/s and 40 ms.
func visitCold(address string) coldVisit {
	browser := must(chromium.Start())
	defer browser.Close()
	tab := browser.NewTab(1280, 900, fail)
	chromium.Call(tab, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: 40, DownloadThroughput: 20e6 / 8, UploadThroughput: 20e6 / 8}},
	})
	tab.Go(address)
	return chromium.Eval[coldVisit](tab, `new Promise((resolve) => new PerformanceObserver((marks) => resolve({
		Live: marks.getEntries()[0].startTime,
		Painted: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0,
		Bytes: performance.getEntries().reduce((sum, entry) => sum + (entry.name.startsWith("http") && entry.transferSize || 0), 0),
	})).observe({type: "mark", buffered: true}))`)
}
