package race

import (
	"fmt"
	"testing"
	"time"
)

// longRun is at 100 fps, with waits and failed tries. It is either a zigzag or one small circle over and over, which is the worst case.
func longRun(seed uint64, minutes int, laps bool) *Entrant {
	d := onFloor(seed, 10)
	for leg := 1.0; d.ms() < minutes*60_000; leg++ {
		if laps {
			d.hopTo(0, 0)
			d.circle(250)
			continue
		}
		x, y := 1000*leg, 600*float64(int(leg)%2)
		d.hopTo(x, y)
		switch d.random.IntN(20) {
		case 0:
			d.wait(1000)
		case 1:
			d.teleport(x-1000, 600-y)
			d.hopTo(x, y)
		}
	}
	return must(FromTrace("long.csv", d.trace, nil, nil))
}

func BenchmarkCompare(b *testing.B) {
	for _, laps := range []bool{false, true} {
		for _, minutes := range []int{10, 100} {
			b.Run(fmt.Sprintf("laps=%t/minutes=%d", laps, minutes), func(b *testing.B) {
				first, second := longRun(1, minutes, laps), longRun(2, minutes, laps)
				b.ReportAllocs()
				var longest time.Duration
				for b.Loop() {
					last := time.Now()
					must(Compare(first, second, func(float64) bool {
						longest, last = max(longest, time.Since(last)), time.Now()
						return true
					})).Series(600)
				}
				b.ReportMetric(float64(longest.Milliseconds()), "ms-longest-silence")
			})
		}
	}
}
