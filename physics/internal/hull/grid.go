package hull

import "math"

// A map's trees are some thirty nodes deep, and it has hundreds of them. So space is cut into cells, and each
// keeps only the nodes that matter in it. A short sweep gets the same answer from those, many times sooner.

const (
	cellMargin   = 18 // units by which cells overlap: half of the longest sweep in a usual frame
	smallestCell = 64 // units
	mostCells    = 1 << 16
	// Past these, cells stay coarse: slower, but as right.
	mostVisits, mostNodes = 3_000_000, 2_000_000
)

type grid struct {
	low     Vec
	size    Vec     // in cells
	perUnit float64 // cells
	row     int     // cells along x
	layer   int     // cells along x and y
	cells   []span
	parts   []Part
}

// A span is a cell's share of the grid's parts.
type span struct{ from, to int32 }

// around returns the parts of a cell that holds a whole way, if one does.
func (g *grid) around(from, to Vec) (parts []Part, found bool) {
	half := to.Minus(from).Times(0.5)
	at := from.Plus(half, 1).Minus(g.low).Times(g.perUnit)
	if !(half.Dot(half) <= cellMargin*cellMargin && at.X >= 0 && at.Y >= 0 && at.Z >= 0 &&
		at.X < g.size.X && at.Y < g.size.Y && at.Z < g.size.Z) {
		return nil, false
	}
	cell := g.cells[int(at.X)+int(at.Y)*g.row+int(at.Z)*g.layer]
	return g.parts[cell.from:cell.to], true
}

type gridBuilder struct {
	grid
	pruner
	volumes []Volume
}

func buildGrid(m *Map, body Body, low, high Vec) grid {
	b := gridBuilder{grid: grid{low: low}, pruner: pruner{nodes: m.nodes}, volumes: m.Volumes}
	for cell := float64(smallestCell); b.perUnit == 0 || b.size.X*b.size.Y*b.size.Z > mostCells; cell *= 1.25 {
		extent := high.Minus(low).Times(1 / cell)
		b.size, b.perUnit = Vec{max(math.Ceil(extent.X), 1), max(math.Ceil(extent.Y), 1), max(math.Ceil(extent.Z), 1)}, 1/cell
	}
	size := [3]int{int(b.size.X), int(b.size.Y), int(b.size.Z)}
	b.row, b.layer, b.cells = size[0], size[0]*size[1], make([]span, size[0]*size[1]*size[2])
	var parts []Part
	for _, part := range m.whole[body] {
		if liquid := m.Volumes[part.Volume].Kind == Liquid; part.Volume == 0 || liquid == (body == Point) {
			parts = append(parts, part)
		}
	}
	b.onlyLiquids = body == Point
	b.fill(parts, [3]int{}, size)
	m.nodes = b.nodes
	return b.grid
}

// fill gives parts to the cells from one corner up to another.
func (b *gridBuilder) fill(outer []Part, from, to [3]int) {
	before := b.visits
	parts := b.within(outer, from, to)
	const fewNodes = 8 // more cells would save nothing
	single := to == [3]int{from[0] + 1, from[1] + 1, from[2] + 1}
	if single || b.visits-before <= fewNodes || b.spent() {
		b.assign(parts, from, to)
		return
	}
	for eighth := range 8 {
		low, high := from, to
		for axis := range 3 {
			if middle := (from[axis] + to[axis]) / 2; eighth>>axis&1 == 0 {
				high[axis] = middle
			} else {
				low[axis] = middle
			}
		}
		if low[0] < high[0] && low[1] < high[1] && low[2] < high[2] {
			b.fill(parts, low, high)
		}
	}
}

func (b *gridBuilder) spent() bool { return b.visits > mostVisits || len(b.nodes) > mostNodes }

// within prunes parts to some cells, and leaves out those that are empty there.
func (b *gridBuilder) within(outer []Part, from, to [3]int) (parts []Part) {
	if b.spent() {
		return outer
	}
	corner := func(cell [3]int, margin float64) Vec {
		return b.low.Plus(Vec{float64(cell[0]), float64(cell[1]), float64(cell[2])}, 1/b.perUnit).Plus(Vec{1, 1, 1}, margin)
	}
	low, high := corner(from, -cellMargin-slack), corner(to, cellMargin+slack)
	for _, part := range outer {
		origin := b.volumes[part.Volume].Origin
		b.isWorld = part.Volume == 0
		part.root = b.prune(part.root, low.Minus(origin), high.Minus(origin))
		if part.root != Empty {
			parts = append(parts, part)
		}
	}
	return parts
}

func (b *gridBuilder) assign(parts []Part, from, to [3]int) {
	cell := span{int32(len(b.parts)), int32(len(b.parts) + len(parts))}
	b.parts = append(b.parts, parts...)
	for z := from[2]; z < to[2]; z++ {
		for y := from[1]; y < to[1]; y++ {
			for x := from[0]; x < to[0]; x++ {
				b.cells[x+y*b.row+z*b.layer] = cell
			}
		}
	}
}
