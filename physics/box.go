package physics

import "math"

// Box is a solid whose faces lie along the axes, from its least corner to its greatest.
type Box struct{ Min, Max Vector }

// Holds reports whether the player's body is partly inside the box.
func (b Box) Holds(s *State) bool {
	box, body := b.extent(), coveredBy(s.Origin, s.Origin, halfHeight(s.Ducked))
	return box.touches(&body)
}

// An extent is a box by axis, in the precision that sweeps are made in.
type extent struct{ low, high [3]float64 }

func (b Box) extent() extent {
	return extent{b.Min.axes(), b.Max.axes()}
}

// coveredBy bounds all that a body covers between a least origin and a greatest.
func coveredBy(low, high Vector, half float64) extent {
	return extent{
		[3]float64{float64(low.X) - halfWidth, float64(low.Y) - halfWidth, float64(low.Z) - half},
		[3]float64{float64(high.X) + halfWidth, float64(high.Y) + halfWidth, float64(high.Z) + half},
	}
}

// touches follows the game: a box's least faces are part of it, its greatest are not.
func (e *extent) touches(covered *extent) bool {
	return e.low[0] <= covered.high[0] && covered.low[0] < e.high[0] &&
		e.low[2] <= covered.high[2] && covered.low[2] < e.high[2] &&
		e.low[1] <= covered.high[1] && covered.low[1] < e.high[1]
}

// meet is the sweep of one box, which must touch what the way covers. It grows the box by
// half the body, follows the origin, and stops at the face crossed last on the way in.
func (e *extent) meet(from, to Vector, half float64) hit {
	h := hit{inside: true} // unless the way begins outside a face
	start, end := from.axes(), to.axes()
	enters, leaves := math.Inf(-1), math.Inf(1)
	for axis, grown := range [3]float64{halfWidth, halfWidth, half} {
		low, high := e.low[axis]-grown, e.high[axis]+grown
		a, b := start[axis], end[axis]
		move := math.Abs(b - a)
		switch {
		case a < low && (low-a)/move > enters:
			enters, h = (low-a)/move, hit{share: freeShare(low-a, move), normal: along(axis, -1)}
		case a >= high && (a-high)/move > enters:
			enters, h = (a-high)/move, hit{share: freeShare(a-high, move), normal: along(axis, 1)}
		}
		switch {
		case b >= high:
			leaves = min(leaves, (high-a)/move)
		case b < low:
			leaves = min(leaves, (a-low)/move)
		}
	}
	if enters > leaves { // the way passes by a corner
		return hit{share: 1}
	}
	return h
}
