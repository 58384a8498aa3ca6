package review

import (
	"iter"
	"math"

	"fuser2/app/internal/dem"
)

// timings gives the rebuilt commands of a stretch each likely set of lengths in turn, the likeliest first. The clock
// that they come from is a millisecond out now and then. They keep the set at which the loop ends early, or else their own.
func (c *checker) timings(from, to int) iter.Seq[struct{}] {
	return func(yield func(struct{}) bool) {
		var free []*dem.Record
		for i := from + 1; i <= to; i++ {
			if r := &c.records[i]; !r.Stored && r.Msec > 0 {
				free = append(free, r)
			}
		}
		// tryWith adds to one length and takes from another, and reports whether to go on. Either may be nil.
		tryWith := func(longer, shorter *dem.Record) bool {
			shiftMs(longer, shorter)
			if !yield(struct{}{}) {
				return false
			}
			shiftMs(shorter, longer)
			return true
		}
		sumIsKnown := c.mendSum(from, to, free)
		goOn := tryWith(nil, nil)
		for i, r := range free {
			if !sumIsKnown {
				goOn = goOn && tryWith(r, nil) && tryWith(nil, r)
			}
			for _, other := range free[i+1:] {
				goOn = goOn && tryWith(r, other) && tryWith(other, r)
			}
		}
	}
}

func shiftMs(longer, shorter *dem.Record) {
	if longer != nil {
		longer.Msec++
	}
	if shorter != nil {
		shorter.Msec--
	}
}

// mendSum makes the free lengths add up to what the server's states show, and reports whether they show it.
func (c *checker) mendSum(from, to int, free []*dem.Record) bool {
	first, last := &c.records[from], &c.records[to]
	var ms int
	switch {
	case first.FromServer && last.FromServer && last.Stamina > 0 && last.Stamina < first.Stamina:
		ms = int(first.Stamina - last.Stamina)
	case !first.OnGround && !last.OnGround && c.settings.Gravity > 0:
		ms = int(math.Round(1000 * float64(first.Velocity.Z-last.Velocity.Z) / c.settings.Gravity))
	default:
		return false
	}
	owed := ms - lengthMs(c.records[from+1:to+1])
	if owed < -len(free) || owed > len(free) { // more than rounding can explain
		return false
	}
	for _, r := range free[:max(owed, -owed)] {
		if owed > 0 {
			shiftMs(r, nil)
		} else {
			shiftMs(nil, r)
		}
	}
	return true
}
