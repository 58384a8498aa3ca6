package physics

// A clearing is a span of origins from which the body, as it is ducked or not,
// is out of reach of a world's boxes. Most frames of a flight stay within one,
// and need no sweep: none could meet anything.
type clearing struct {
	low, high Vector
	world     *World
	ducked    bool
}

func (c *clearing) contains(v Vector) bool {
	return c.low.X <= v.X && v.X <= c.high.X && c.low.Y <= v.Y && v.Y <= c.high.Y && c.low.Z <= v.Z && v.Z <= c.high.Z
}

// overFloor reports whether an origin at a height is out of the floor's reach.
func (p *Player) overFloor(z float32) bool {
	return float64(z)-halfHeight(p.State.Ducked)-p.Floor >= GroundReach
}

// clearOfBoxes reports whether the way to an origin is out of every box's reach.
func (p *Player) clearOfBoxes(to Vector) bool {
	c, s := &p.clearing, &p.State
	if c.world == p.World && c.ducked == s.Ducked && c.contains(s.Origin) && c.contains(to) {
		return true
	}
	return p.findClearing(to, Vector{32, 32, 8}) || p.findClearing(to, Vector{})
}

// findClearing tries the way to an origin, with a margin for the frames to come.
func (p *Player) findClearing(to, margin Vector) bool {
	low, high := ordered(p.State.Origin, to)
	low, high = low.plus(margin, -1), high.plus(margin, 1)
	reach := reachOf(low, high, halfHeight(p.State.Ducked)+GroundReach)
	if p.World.nextBox(0, &reach) >= 0 {
		return false
	}
	p.clearing = clearing{low, high, p.World, p.State.Ducked}
	return true
}
