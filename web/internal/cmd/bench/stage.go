//go:build !js

package main

import (
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"

	"fuser2/web/internal/chromium"
)

// stage counts the pictures that it shows in a second, and the share of the time that the page's thread works.
func (b *bench) stage() {
	for _, c := range [][2]string{{"two scenarios", "hops=30&pattern=s&b.pattern=n"}, {"four long runs", fourLongRuns}} {
		tab := b.open(c[1])
		chromium.Call(tab, performance.Enable, performance.EnableParams{})
		tab.Wait(`!$(".stale, .work:not(.finished)")`)
		time.Sleep(time.Second)
		rate := chromium.Eval[float64](tab, `measure.changesPerSecond(() => $(".scene").innerHTML)`)
		playing := busyShare(tab)
		tab.Run(`$(".transport button").click()`)
		report("The stage, "+c[0], "%.0f pictures a second; busy %.0f%%; paused %.1f%%", rate, 100*playing, 100*busyShare(tab))
		tab.Close()
	}
}

func busyShare(tab *chromium.Tab) float64 {
	const span = 2 * time.Second
	busy := func() (seconds float64) {
		for _, metric := range chromium.Call(tab, performance.GetMetrics, cdp.Empty{}).Metrics {
			if metric.Name == "TaskDuration" {
				seconds = metric.Value
			}
		}
		return seconds
	}
	time.Sleep(span / 4)
	before := busy()
	time.Sleep(span)
	return (busy() - before) / span.Seconds()
}
