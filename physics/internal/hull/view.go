package hull

// A View asks questions of a map. It remembers the last cell that it looked in, since a player asks many in one place.
type View struct {
	*Map
	cell      *cell
	low, high Vec // between which the cell holds
}

// Open turns the view to a map. The cell is kept if that is the same one.
func (v *View) Open(m *Map) {
	if v.Map != m {
		*v = View{Map: m}
	}
}

func (v *View) covers(p Vec) bool {
	return v.low.X < p.X && p.X < v.high.X && v.low.Y < p.Y && p.Y < v.high.Y && v.low.Z < p.Z && p.Z < v.high.Z
}

// cellOf returns a cell that holds a whole way.
func (v *View) cellOf(from, to Vec) *cell {
	if v.covers(from) && v.covers(to) {
		return v.cell
	}
	var middle Vec
	v.cell, middle = v.grid.cellAt(from.Towards(to, 0.5))
	reach := float64(v.grid.side/2) + cellMargin
	v.low, v.high = middle.Plus(Vec{1, 1, 1}, -reach), middle.Plus(Vec{1, 1, 1}, reach)
	if v.covers(from) && v.covers(to) {
		return v.cell
	}
	return &v.grid.everywhere
}

func (v *View) cellAround(p Vec) *cell {
	if v.covers(p) {
		return v.cell
	}
	return v.cellOf(p, p)
}

// Sweep carries a body along a way among the volumes of some kinds. The least share counts, the first on a tie (PM_PlayerTrace).
func (v *View) Sweep(h *Hit, body Body, from, to Vec, kinds Kind) {
	*h = Hit{Share: 1}
	c := &v.grid.everywhere
	if body != Point {
		c = v.cellOf(from, to)
	}
	for _, part := range v.grid.partsOf(c, body) {
		if part.Kind&kinds == 0 {
			continue
		}
		p, q := from, to
		if part.Volume > 0 {
			origin := v.Volumes[part.Volume].Origin
			p, q = p.Minus(origin), q.Minus(origin)
		}
		if at := v.nodes.descend(part.root, p, q); at >= 0 || at == Solid {
			v.meet(h, part, at, p, q)
		}
	}
}

// meet follows a way on from the node where it is first split, and keeps the nearer hit.
func (v *View) meet(h *Hit, part Part, at int32, p, q Vec) {
	var t tracer
	t.nodes, t.root, t.Share, t.AllInside = &v.nodes, part.root, 1, true
	t.follow(at, p, q, 0, 1)
	if t.Inside {
		t.Share = 0
	}
	if t.Share < h.Share {
		h.Share, h.Normal, h.Inside, h.AllInside, h.Volume = t.Share, t.Normal, t.Inside, t.AllInside, part.Volume
	}
}

// InSolid reports whether a standing or ducked body at an origin is in a volume of some kinds.
// Unlike the other questions, it leaves the remembered cell as it is.
func (v *View) InSolid(body Body, origin Vec, kinds Kind) bool {
	c := v.cell
	if !v.covers(origin) {
		c, _ = v.grid.cellAt(origin)
	}
	for _, part := range v.grid.partsOf(c, body) {
		if part.Kind&kinds != 0 && v.contents(part, origin) == Solid {
			return true
		}
	}
	return false
}

// Near returns the parts that a standing or ducked body at an origin may be in, in the map's order.
// It returns none if no such part is of one of the kinds.
func (v *View) Near(body Body, origin Vec, kinds Kind) []Part {
	if c := v.cellAround(origin); c.kinds&kinds != 0 {
		return v.grid.partsOf(c, body)
	}
	return nil
}

// LiquidAt returns Water, Slime, Lava or Empty for a point of the body, at a height over its origin (PM_PointContents).
func (v *View) LiquidAt(origin Vec, height float64) int32 {
	liquid, p := int32(Empty), Vec{origin.X, origin.Y, origin.Z + height}
	for _, part := range v.grid.partsOf(v.cellAround(origin), Point) {
		if part.Volume == 0 {
			liquid = asLiquid(v.nodes.contents(part.root, p))
		} else if part.Kind == Liquid && v.Holds(part, p) && !v.InWorld(p) {
			return v.Volumes[part.Volume].Contents
		}
	}
	return liquid
}
