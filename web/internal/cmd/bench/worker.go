//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"fuser2/web/internal/chromium"
)

// worker times each job in a fresh page. Unless the page shows a sweep already, the worker's download and start are included.
func (b *bench) worker() {
	const rounds = 7
	follow := func(from, link string, selectors ...string) []float64 {
		samples := make([][]float64, len(selectors))
		for range rounds {
			tab := b.open(from)
			tab.Run(`scrollTo(0, 400)`)
			chromium.Eval[bool](tab, `new Promise((resolve) => setTimeout(resolve, 700, true))`)
			times := chromium.Eval[[]float64](tab, fmt.Sprintf("measure.followUntil(%q, %s)", link, must(json.Marshal(selectors))))
			for i, ms := range times {
				samples[i] = append(samples[i], ms)
			}
			tab.Close()
		}
		medians := make([]float64, len(selectors))
		for i := range medians {
			medians[i] = median(samples[i])
		}
		return medians
	}
	const hops = "hops=6&pattern=s&air=best"
	for _, c := range [][2]string{{"from a line sweep", hops + "&panel=sweep"}, {"worker not loaded", hops}} {
		times := follow(c[1], hops+"&panel=sweep&sweep=average_speed&sweep.x=duck&sweep.y=speed",
			`.map [aria-label*="speed runs from"] canvas`, `.work.finished ~ .map`)
		report("50 × 50 heat map, "+c[0], "first picture %.0f ms; complete %.0f ms", times[0], times[1])
	}
	for _, count := range []int{20, 50, 100} {
		row := "&panel=course&course=" + strings.Repeat("g170l32g150l48r20g180l64r-20g160l32g140l100", count/5)
		planned := func(air string) float64 { return follow(hops, air+row, `.panel:has(.course) table`)[0] }
		report(fmt.Sprintf("A plan for %d blocks", count), "a machine %.0f ms; air=human %.0f ms",
			planned("air=best"), planned("air=human"))
	}
	for _, count := range []int{6, 15, 30, 60} {
		times := follow(hops, fmt.Sprint("air=best&panel=solve&hops=", count), `.task .primary[aria-disabled="false"]`)
		report(fmt.Sprintf("Best pattern of %d hops", count), "%.0f ms", times[0])
	}
}
