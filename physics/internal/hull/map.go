// Package hull holds the trees of a compiled map, and answers what movement asks of them. The compiler has
// grown the solids by each body, so the body is always a point here. Package bsp fills it from a file.
package hull

// Body picks one of a volume's trees.
type Body uint8

// The bodies.
const (
	Standing Body = iota
	Ducked
	Point
	bodies
)

// Kind is what a volume does to the player. Kinds are bits, so that several make a set.
type Kind uint16

// The kinds.
const (
	Fixed Kind = 1 << iota
	Conveyor
	Mover // solid, but only in its first place: a door, a lift, glass
	Liquid
	Ladder
	Push
	Kick // a push that acts once
	Teleport
	Gravity

	Solids   = Fixed | Conveyor | Mover
	Triggers = Push | Kick | Teleport | Gravity
	All      = Solids | Liquid | Ladder | Triggers
)

// A Volume is the world, or an entity with a shape.
type Volume struct {
	Kind   Kind
	Roots  [bodies]int32
	Origin Vec // by which its trees are moved

	Contents int32   // of a Liquid
	Middle   Vec     // of a Ladder's bounds, before the move
	Velocity Vec     // of a Conveyor, Push or Kick
	Bit      uint64  // by which a player remembers a Kick
	Target   Vec     // of a Teleport
	Factor   float32 // of Gravity
}

// A Map never changes, so players can share one.
type Map struct {
	Volumes []Volume // the world first
	nodes   Nodes
	grids   [bodies]grid // the one for a Point holds only liquids
	whole   [bodies][]Part
}

// A Part is a volume with a tree that holds for some region.
type Part struct{ Volume, root int32 }

// New takes over the nodes. The bounds are the world's, and only decide where the map is quick.
func New(nodes Nodes, volumes []Volume, low, high Vec) *Map {
	m := &Map{Volumes: volumes, nodes: nodes}
	for body := range bodies {
		for i := range volumes {
			m.whole[body] = append(m.whole[body], Part{int32(i), volumes[i].Roots[body]})
		}
		m.grids[body] = buildGrid(m, body, low, high)
	}
	return m
}

// Sweep carries a body along a way among the volumes of some kinds. The least share counts, the first on a tie (PM_PlayerTrace).
func (m *Map) Sweep(h *Hit, body Body, from, to Vec, kinds Kind) {
	parts, found := m.grids[body].around(from, to)
	if !found || body == Point {
		parts = m.whole[body]
	}
	*h = Hit{Share: 1}
	for _, part := range parts {
		v := &m.Volumes[part.Volume]
		if v.Kind&kinds == 0 {
			continue
		}
		p, q := from.Minus(v.Origin), to.Minus(v.Origin)
		at := m.nodes.descend(part.root, p, q)
		if at < 0 && at != Solid {
			continue
		}
		t := tracer{m.nodes, part.root, Hit{Share: 1, Inside: at == Solid, AllInside: true, Volume: part.Volume}}
		if at >= 0 {
			t.follow(at, p, q, 0, 1)
		}
		if t.Inside || t.AllInside {
			t.Share, t.Inside = 0, true
		}
		if t.Share < h.Share {
			*h = t.Hit
		}
	}
}

// Near returns the parts that a standing or ducked body at an origin may be in, in the map's order.
func (m *Map) Near(body Body, origin Vec) []Part {
	if parts, found := m.grids[body].around(origin, origin); found {
		return parts
	}
	return m.whole[body]
}

// Holds reports whether a part is other than empty at a point.
func (m *Map) Holds(part Part, p Vec) bool {
	return m.nodes.contents(part.root, p.Minus(m.Volumes[part.Volume].Origin)) != Empty
}

// InWorld reports whether a point is in the world's own solid.
func (m *Map) InWorld(p Vec) bool { return m.nodes.contents(m.Volumes[0].Roots[Point], p) == Solid }

// LiquidAt returns Water, Slime, Lava or Empty (PM_PointContents).
func (m *Map) LiquidAt(p Vec) int32 {
	liquid := int32(Empty)
	for _, part := range m.Near(Point, p) {
		if v := &m.Volumes[part.Volume]; part.Volume == 0 {
			liquid = asLiquid(m.nodes.contents(part.root, p))
		} else if v.Kind == Liquid && m.Holds(part, p) && !m.InWorld(p) {
			return v.Contents
		}
	}
	return liquid
}

func asLiquid(contents int32) int32 {
	const firstCurrent, lastCurrent = -9, -14
	switch {
	case Lava <= contents && contents <= Water:
		return contents
	case lastCurrent <= contents && contents <= firstCurrent:
		return Water
	default:
		return Empty
	}
}

// LadderFace returns the face of a ladder that is between a point and its middle, or zero if none is.
func (m *Map) LadderFace(ladder *Volume, p Vec) Vec {
	t := tracer{m.nodes, ladder.Roots[Point], Hit{AllInside: true}}
	t.follow(t.root, p.Minus(ladder.Origin), ladder.Middle, 0, 1)
	return t.Normal
}
