package main

import (
	"encoding/json"
	"fmt"

	"fuser2/web/internal/chromium"
)

// worker times each job in a fresh page, so the worker's download and start are included.
func (b *bench) worker() {
	const rounds = 7
	follow := func(link string, selectors ...string) []float64 {
		samples := make([][]float64, len(selectors))
		for range rounds {
			tab := b.open("hops=6&air=best")
			tab.Run(`scrollTo(0, 400)`)
			chromium.Eval[bool](tab, `new Promise((resolve) => setTimeout(resolve, 500, true))`)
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
	heatMap := follow("hops=6&pattern=s&air=best&panel=sweep&sweep=average_speed&sweep.x=duck&sweep.y=speed", "#main-sweep canvas", ".work.finished")
	report("50 × 50 heat map of six hops", "first picture %.0f ms; complete %.0f ms", heatMap[0], heatMap[1])
	for _, hops := range []int{6, 15, 30, 60} {
		report(fmt.Sprintf("Best pattern of %d hops", hops), "%.0f ms", follow(fmt.Sprint("air=best&panel=solve&hops=", hops), ".outcome .primary")[0])
	}
}
