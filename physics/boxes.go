package physics

// boxes is a World as one player sweeps it.
type boxes struct {
	world    *World
	clearing clearing // the last one found
}

// A clearing is a span of origins at which a body touches no box.
// Most sweeps of a flight stay within one, and so need no search.
type clearing struct {
	low, high Vector
	half      float64 // of the body's height
}

func (c *clearing) contains(v Vector) bool {
	return c.low.X <= v.X && v.X <= c.high.X && c.low.Y <= v.Y && v.Y <= c.high.Y && c.low.Z <= v.Z && v.Z <= c.high.Z
}

// sweep meets the boxes with a body whose feet are half below its origin. A body that begins inside a box cannot move.
func (b *boxes) sweep(from, rate Vector, time, half float64) hit {
	h, to := hit{share: 1}, from.plus(rate, time)
	if c := &b.clearing; c.half == half && c.contains(from) && c.contains(to) {
		return h
	}
	low, high := ordered(from, to)
	margin := Vector{32, 32, 8} // so that a clearing lasts for some frames
	wide := clearing{low.plus(margin, -1), high.plus(margin, 1), half}
	covered := coveredBy(wide.low, wide.high, half)
	first := b.world.nextBox(0, &covered)
	if first < 0 {
		b.clearing = wide
		return h
	}
	covered = coveredBy(low, high, half)
	for i := b.world.nextBox(first, &covered); i >= 0; i = b.world.nextBox(i+1, &covered) {
		h = h.nearer(b.world.nodes[i].meet(from, to, half))
	}
	return h
}
