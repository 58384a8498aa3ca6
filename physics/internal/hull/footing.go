package hull

// Footing returns the parts of a convex polygon at which a standing body has room, and ground just under it.
// It reports false if they are too many to find.
func (m *Map) Footing(polygon []Vec) (pieces [][]Vec, found bool) {
	const tolerance = 0.25 // units over the polygon and under it
	c := cutter{Map: m}
	free := [][]Vec{polygon}
	for i := range m.Volumes {
		if v := &m.Volumes[i]; v.Kind&Solids != 0 {
			_, free = c.sort(v, free, tolerance)
		}
	}
	for i := range m.Volumes {
		if v := &m.Volumes[i]; v.Kind&Solids != 0 {
			var held [][]Vec
			held, free = c.sort(v, free, -tolerance)
			pieces = append(pieces, held...)
		}
	}
	return pieces, c.visits <= mostCuts
}

const mostCuts = 5_000_000

type cutter struct {
	*Map
	solid, free [][]Vec
	visits      int
}

// sort cuts polygons into those that are in a volume's solid when lifted, and the rest.
func (c *cutter) sort(v *Volume, polygons [][]Vec, lift float64) (solid, free [][]Vec) {
	c.solid, c.free = nil, make([][]Vec, 0, len(polygons))
	for _, polygon := range polygons {
		solids, frees := len(c.solid), len(c.free)
		c.cut(v.Roots[Standing], polygon, Vec{Z: lift}.Minus(v.Origin))
		if len(c.solid) == solids { // the volume's planes must not shred a polygon that it does not touch
			c.free = append(c.free[:frees], polygon)
		}
	}
	return c.solid, c.free
}

func (c *cutter) cut(at int32, polygon []Vec, shift Vec) {
	c.visits++
	switch {
	case len(polygon) < 3 || c.visits > mostCuts:
	case at == Solid:
		c.solid = append(c.solid, polygon)
	case at < 0:
		c.free = append(c.free, polygon)
	default:
		n := &c.nodes[at]
		front, back := n.halves(polygon, shift)
		c.cut(n.Children[0], front, shift)
		c.cut(n.Children[1], back, shift)
	}
}

// halves splits a convex polygon where the plane meets its shifted copy.
func (n *Node) halves(polygon []Vec, shift Vec) (front, back []Vec) {
	const onPlane = 1e-4 // units; keeps slivers out
	distance := func(p Vec) float64 { return n.distanceTo(p.Plus(shift, 1)) }
	inFront, behind := false, false
	for _, p := range polygon {
		d := distance(p)
		inFront, behind = inFront || d > onPlane, behind || d < -onPlane
	}
	if !behind {
		return polygon, nil
	} else if !inFront {
		return nil, polygon
	}
	for i, p := range polygon {
		q := polygon[(i+1)%len(polygon)]
		s, t := distance(p), distance(q)
		if s >= 0 {
			front = append(front, p)
		}
		if s <= 0 {
			back = append(back, p)
		}
		if s*t < 0 {
			crossing := p.Towards(q, s/(s-t))
			front, back = append(front, crossing), append(back, crossing)
		}
	}
	return front, back
}
