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
	grid    grid
}

// A Part is a volume with a tree that holds for some region.
type Part struct {
	Volume, root int32
	Kind         Kind
}

// New takes over the nodes. The bounds are the world's, and only decide where the map is quick.
func New(nodes Nodes, volumes []Volume, low, high Vec) *Map {
	m := &Map{Volumes: volumes, nodes: nodes, grid: newGrid(low, high)}
	for _, body := range []Body{Point, Standing, Ducked} {
		m.fillGrid(body)
	}
	return m
}

// Holds reports whether a part is other than empty at a point.
func (m *Map) Holds(part Part, p Vec) bool { return m.contents(part, p) != Empty }

func (m *Map) contents(part Part, p Vec) int32 {
	return m.nodes.contents(part.root, p.Minus(m.Volumes[part.Volume].Origin))
}

// InWorld reports whether a point is in the world's own solid.
func (m *Map) InWorld(p Vec) bool { return m.nodes.contents(m.Volumes[0].Roots[Point], p) == Solid }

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
	t := tracer{&m.nodes, ladder.Roots[Point], Hit{AllInside: true}}
	t.follow(t.root, p.Minus(ladder.Origin), ladder.Middle, 0, 1)
	return t.Normal
}
