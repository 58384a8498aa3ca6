package dem

import "math"

// A rounding is how a client turns the times of its frames into whole milliseconds.
type rounding struct {
	drops bool    // an old build throws the fraction away
	phase float64 // ms that a new one has carried over, at the time 0
}

// msec is that of the command of a frame, which must not be the first.
func (r rounding) msec(l frameLog, frame int) uint8 {
	from, to := 1000*float64(l[frame-1].seconds), 1000*float64(l[frame].seconds)
	ms := math.Floor(to+r.phase) - math.Floor(from+r.phase)
	if r.drops {
		ms = math.Floor(to - from)
	}
	return uint8(min(max(ms, 0), math.MaxUint8))
}

// fitRounding finds the one that gives most of the stored lengths. Of several phases that do, the middle one is safest.
func fitRounding(l frameLog, packets []packet, stored []Record) rounding {
	const phases = 32
	score := func(r rounding) (right int) {
		for i := range packets {
			if frame := packets[i].frame - 1; frame > 0 && r.msec(l, frame) == stored[i].Msec {
				right++
			}
		}
		return right
	}
	var most int
	var x, y float64 // the best phases, summed as points on a circle
	for step := range phases {
		phase := float64(step) / phases
		right := score(rounding{phase: phase})
		if right > most {
			most, x, y = right, 0, 0
		}
		if right == most {
			sin, cos := math.Sincos(2 * math.Pi * phase)
			x, y = x+cos, y+sin
		}
	}
	if old := (rounding{drops: true}); score(old) > most {
		return old
	}
	const whole = 1024 // rounding the angle hides the last digits, in which platforms differ
	return rounding{phase: math.Round(whole*math.Atan2(y, x)/(2*math.Pi)) / whole}
}
