package physics

import "math"

// Box is a solid whose faces lie along the axes, from its least corner to its greatest.
type Box struct{ Min, Max Vector }

// Holds reports whether the player's body is partly inside the box.
func (b Box) Holds(s *State) bool {
	reach := reachOf(s.Origin, s.Origin, halfHeight(s.Ducked))
	extent := b.extent()
	return extent.touches(&reach)
}

// An extent is a box by axis, in the precision that sweeps are made in.
type extent struct{ low, high [3]float64 }

func (b Box) extent() extent {
	return extent{b.Min.axes(), b.Max.axes()}
}

// reachOf bounds all that a body covers between a least origin and a greatest.
func reachOf(low, high Vector, half float64) extent {
	const side = BodyWidth / 2
	return extent{
		[3]float64{float64(low.X) - side, float64(low.Y) - side, float64(low.Z) - half},
		[3]float64{float64(high.X) + side, float64(high.Y) + side, float64(high.Z) + half},
	}
}

// touches follows the game: a box's least faces are part of it, its greatest are not.
func (e *extent) touches(reach *extent) bool {
	return e.low[0] <= reach.high[0] && reach.low[0] < e.high[0] &&
		e.low[2] <= reach.high[2] && reach.low[2] < e.high[2] &&
		e.low[1] <= reach.high[1] && reach.low[1] < e.high[1]
}

// sweep meets a box that touches the way's reach. It grows the box by half the
// body, follows the origin, and stops at the face crossed last on the way in.
func (e *extent) sweep(from, to Vector, half float64) (share float64, met face) {
	start, end := from.axes(), to.axes()
	enters, leaves := math.Inf(-1), math.Inf(1)
	for axis, grown := range [3]float64{BodyWidth / 2, BodyWidth / 2, half} {
		low, high := e.low[axis]-grown, e.high[axis]+grown
		a, b := start[axis], end[axis]
		move := math.Abs(b - a)
		switch {
		case a < low && (low-a)/move > enters:
			enters, share, met = (low-a)/move, freeShare(low-a, move), leastFaces[axis]
		case a >= high && (a-high)/move > enters:
			enters, share, met = (a-high)/move, freeShare(a-high, move), greatestFaces[axis]
		}
		switch {
		case b >= high:
			leaves = min(leaves, (high-a)/move)
		case b < low:
			leaves = min(leaves, (a-low)/move)
		}
	}
	if enters > leaves { // past a corner
		return 1, noFace
	}
	return share, met
}

var leastFaces, greatestFaces = [3]face{wallX, wallY, underside}, [3]face{wallX, wallY, top}
