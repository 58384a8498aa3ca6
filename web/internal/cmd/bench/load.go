//go:build !js

package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/network"

	"fuser2/web/internal/chromium"
)

// sharedLink matches no preset, so it has no prebuilt page.
const sharedLink = "#v=1&fps=125&hops=5&pattern=s&air=best&b.pattern=n"

type line struct {
	name          string
	mbit, roundMs float64
	visits        int
}

var broadband, slowPhone = line{"20 Mbit/s", 20, 40, 9}, line{"1.6 Mbit/s", 1.6, 150, 3}

func (b *bench) load() {
	old := serveRelease(firstRelease)
	for _, c := range []struct {
		name, page string
		line       line
	}{
		{"a link", sharedLink, broadband}, {"an embed", "embed.html" + sharedLink, broadband},
		{"the first screen", "", broadband}, {"a link", sharedLink, slowPhone},
	} {
		var looks, lives, olds []float64
		var visit coldVisit
		for range c.line.visits {
			olds = append(olds, visitCold(old+c.page, c.line).Live)
			visit = visitCold(b.home+c.page, c.line)
			looks, lives = append(looks, visit.Look), append(lives, visit.Live)
		}
		look, live, old := median(looks), median(lives), median(olds)
		report("First look at "+c.name+", "+c.line.name, "%.0f ms, %.2f× the live chart; %.0f bytes", look, look/live, visit.LookBytes)
		report("Live chart of the same", "%.0f ms; the first release %.0f ms; %.2f×; %.0f bytes", live, old, live/old, visit.Bytes)
	}
	b.threeEmbeds()
}

type coldVisit struct{ Look, Live, LookBytes, Bytes float64 }

func coldTab(over line) (*chromium.Browser, *chromium.Tab) {
	browser := must(chromium.Start())
	tab := browser.NewTab(1280, 900, fail)
	rate := over.mbit * 1e6 / 8 // bytes a second
	chromium.Call(tab, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: over.roundMs, DownloadThroughput: rate, UploadThroughput: rate}},
	})
	return browser, tab
}

// visitCold uses a new browser, so that nothing is cached or compiled.
func visitCold(address string, over line) coldVisit {
	browser, tab := coldTab(over)
	defer browser.Close()
	time.Sleep(time.Second) // a browser that has just started is busy with itself
	tab.Go(address)
	return chromium.Eval[coldVisit](tab, `new Promise((resolve) => new PerformanceObserver(() => {
		const at = (name) => performance.getEntriesByName(name)[0]?.startTime ?? 0;
		const bytes = (until) => performance.getEntries().filter((e) => e.name.startsWith("http") && e.responseEnd <= until)
			.reduce((sum, e) => sum + e.transferSize, 0);
		const Look = at("first-look"), Live = at("first-chart");
		if (Live) resolve({Look, Live, LookBytes: bytes(Look), Bytes: bytes(Live)});
	}).observe({type: "mark", buffered: true}))`)
}

// threeEmbeds counts how often the host sends each file. An answer of "not modified" does not count.
func (b *bench) threeEmbeds() {
	var lock sync.Mutex
	sent, most := map[string]int{}, 0
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/wiki.html" {
			_, _ = fmt.Fprint(w, strings.Repeat(`<iframe src="embed.html`+sharedLink+`" width="400" height="600"></iframe>`, 3))
			return
		}
		http.FileServer(http.Dir("dist")).ServeHTTP(w, r)
		lock.Lock()
		defer lock.Unlock()
		if w.Header().Get("Content-Length") != "" {
			sent[r.URL.Path]++
			most = max(most, sent[r.URL.Path])
		}
	}))
	browser, tab := coldTab(broadband)
	tab.Go(server.URL + "/wiki.html")
	tab.Wait(`$$("iframe").every((frame) => frame.contentWindow.performance.getEntriesByName("first-chart").length)`)
	browser.Close()
	server.Close()
	report("Three embeds on one page", "%d files, each sent at most %d times", len(sent), most)
}
