//go:build !js

package main

import (
	"fmt"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/runtime"

	"fuser2/web/internal/chromium"
)

// The fps slider changes every frame of these runs.
const (
	shortRun = "hops=6&pattern=s"           // 399 frames
	longRun  = "hops=60&pattern=s&fps=1000" // about 39,000
)

const warmUp, rounds = 15, 35

type slideTimes struct {
	Slider []float64 `json:"slider"`
	Table  []float64 `json:"table"`
	Plain  []float64 `json:"plain"`
}

func slide(tab *chromium.Tab, values string) slideTimes {
	return chromium.Eval[slideTimes](tab, fmt.Sprintf(`measure.sliderAndPlain("fps", %s, %d)`, values, warmUp+rounds))
}

// firstScreenSlider takes turns between this build and the second release.
func (b *bench) firstScreenSlider() {
	var times [2][]float64
	addresses := []string{b.home, serveRelease(secondRelease)}
	for range 5 {
		for i, address := range addresses {
			tab := b.openAddress(address)
			times[i] = append(times[i], slide(tab, "[110, 100]").Slider[warmUp:]...)
			tab.Close()
		}
	}
	ours, old := median(times[0]), median(times[1])
	report("Slider to paint, the first screen", "%.1f ms; the second release %.1f ms; %.2f×", ours, old, ours/old)
}

func (b *bench) slider() {
	var sliderMs []float64
	for _, c := range []struct{ name, link, values string }{
		{"400 frames", shortRun, "[101, 100]"}, {"39,000 frames", longRun, "[990, 1000]"},
		{"39,000 strafing", longRun + "&air=best", "[990, 1000]"},
	} {
		tab := b.open(c.link)
		times := slide(tab, c.values)
		ours, plain := median(times.Slider[warmUp:]), median(times.Plain[warmUp:])
		sliderMs = append(sliderMs, ours)

		var lags []float64
		for range 5 {
			lags = append(lags, chromium.Eval[float64](tab, fmt.Sprintf(`measure.lagAfterDrag("fps", %s[1] - 60, 60)`, c.values)))
		}
		report("Slider to paint, "+c.name, "%.1f ms; plain ECharts %.1f ms; %.2f×; table %.0f ms; end of a fast drag %.0f ms",
			ours, plain, ours/plain, median(times.Table[warmUp:]), median(lags))
		tab.Close()
	}
	report("39,000 frames against 400", "%.2f×; strafing %.2f×", sliderMs[1]/sliderMs[0], sliderMs[2]/sliderMs[0])
}

func (b *bench) memory() {
	tab := b.open("")
	defer tab.Close()
	total := 0
	for _, moves := range []int{1000, 1000, 2000} {
		chromium.Eval[bool](tab, fmt.Sprintf("measure.manyMoves(%d)", moves))
		total += moves
		chromium.Call(tab, heapprofiler.CollectGarbage, cdp.Empty{})
		heap := chromium.Call(tab, runtime.GetHeapUsage, cdp.Empty{})
		report(fmt.Sprintf("Memory after %d slider moves", total), "Go %.1f MB; JavaScript %.1f MB; DOM %.1f MB",
			goMegabytes(tab),
			(heap.UsedSize+heap.BackingStorageSize)/1e6, heap.EmbedderHeapUsedSize/1e6)
	}
}
