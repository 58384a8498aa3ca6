//go:build !js

package main

import (
	"fmt"
	"strings"

	"fuser2/web/internal/chromium"
)

const fourLongRuns = "fps=1000&hops=100&interval=1990&air=cap&ground=best&b.pattern=s&c.pattern=d&d.fog=2"

// heavyLinks are near the limits, each in its own way.
var heavyLinks = [][2]string{
	{"four long runs", fourLongRuns},
	{"their jumpstats", fourLongRuns + "&panel=jumps"},
	{"their budgets", fourLongRuns + "&panel=budget"},
	{"their replay", fourLongRuns + "&panel=replay"},
	{"reach in low gravity", "fps=1000&hops=9&gravity=50&air=cap&ground=best&reach.rise=-1000&panel=reach"},
	{"reach of 100 hops", "hops=100&air=human&panel=reach"},
	{"400 short hops", "hops=100&air=best&b.pattern=s&c.pattern=d&d.fog=2"},
	{"the longest run made on the spot", "fps=1000&hops=90&air=best"},
	{"100 blocks", "fps=500&air=human&ease=1&panel=course&course=" + strings.Repeat("g40l400", 100)},
	{"a heat map", "hops=6&panel=sweep&sweep.x=duck&sweep.y=speed"},
	{"a best pattern", "hops=100&air=best&panel=solve"},
}

// tasks finds the longest task of a live page, while it settles and then while a slider is dragged twice.
func (b *bench) tasks() {
	for _, c := range heavyLinks {
		var longest []float64
		for range 3 {
			tab := b.open(c[1])
			longest = append(longest, chromium.Eval[float64](tab, `measure.longestTask()`))
			tab.Close()
		}
		report("Longest task, "+c[0], "%s", strings.Replace(fmt.Sprintf("%.0f ms", median(longest)), "-1 ms", "under 50 ms", 1))
	}
}
