package scenario

import "math"

// clock deals out frame lengths in whole milliseconds. It counts in integers,
// so that the fractions carried from frame to frame are exact.
type clock struct {
	rate      int // hundredths of a frame a second
	wholeMs   int
	remainder int // of a frame's length, in 1/rate ms
	carried   int
}

func newClock(fps float64, dropFractions bool) clock {
	const second = 1000 * 100
	rate := int(math.Round(fps * 100))
	c := clock{rate: rate, wholeMs: second / rate}
	if !dropFractions {
		c.remainder = second % rate
	}
	return c
}

func (c *clock) nextMs() uint8 {
	c.carried += c.remainder
	if c.carried >= c.rate {
		c.carried -= c.rate
		return uint8(c.wholeMs + 1)
	}
	return uint8(c.wholeMs)
}

// GameSpeed is game time over real time: 1, or less on an old engine at a frame
// rate that does not divide 1000.
func (s *Scenario) GameSpeed() float64 {
	if !s.OldEngine {
		return 1
	}
	c := newClock(s.FPS, true)
	return float64(c.wholeMs*c.rate) / (1000 * 100)
}
