package pilot

// clock deals out frame lengths in whole milliseconds. It counts in integers,
// so that the fractions carried from frame to frame are exact.
type clock struct {
	rate      int64 // billionths of a frame a second
	wholeMs   int64
	remainder int64 // of a frame's length, in 1/rate ms
	carried   int64
}

const second = 1000 * 1e9 // in ms, at the scale of rate

// newClock cuts fps to nine decimals. Rounding up would turn 1000/6 into frames of 5 ms.
func newClock(fps float64, dropFractions bool) clock {
	const floatError = 0.001
	rate := int64(float64(fps*1e9) + floatError)
	c := clock{rate: rate, wholeMs: second / rate}
	if !dropFractions {
		c.remainder = second % rate
	}
	return c
}

// tick returns the next frame's length.
func (c *clock) tick() uint8 {
	c.carried += c.remainder
	if c.carried >= c.rate {
		c.carried -= c.rate
		return uint8(c.wholeMs + 1)
	}
	return uint8(c.wholeMs)
}

// SkipFrames makes the next frame as long as it would be after some others.
func (p *Pilot) SkipFrames(count int) {
	p.clock.carried = (p.clock.carried + int64(count)*p.clock.remainder) % p.clock.rate
}

// GameSpeed is game time over real time: 1, or less on an old engine at a frame
// rate that does not divide 1000.
func (s *Style) GameSpeed() float64 {
	if !s.OldEngine {
		return 1
	}
	c := newClock(s.FPS, true)
	return float64(c.wholeMs*c.rate) / second
}
