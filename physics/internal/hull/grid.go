package hull

import "math"

// A map's trees are some thirty nodes deep, and it has hundreds of them. So space is cut into cells, and each
// keeps only the nodes that matter in it. A short sweep gets the same answer from those, many times sooner.

const (
	cellMargin   = 10 // units by which cells overlap: over half of a step
	bodyReach    = 36 // units from an origin down to the feet
	smallestCell = 48 // units
	mostCells    = 1 << 17
)

type grid struct {
	low        Vec
	side       float64 // of a cell
	size       [3]int  // in cells
	cells      []cell
	everywhere cell // with the whole trees
	parts      []Part
}

// A cell has some of the grid's parts for each body. Those for a Point are only the liquids.
type cell struct {
	spans [bodies]span
	kinds Kind // of all its parts
}

type span struct{ from, to int32 }

func (g *grid) partsOf(c *cell, body Body) []Part {
	s := &c.spans[body]
	return g.parts[s.from:s.to]
}

// cellAt returns the cell that a point is in, and its middle.
func (g *grid) cellAt(p Vec) (*cell, Vec) {
	at := p.Minus(g.low).Times(1 / g.side)
	if !(at.X >= 0 && at.Y >= 0 && at.Z >= 0 && at.X < float64(g.size[0]) && at.Y < float64(g.size[1]) && at.Z < float64(g.size[2])) {
		return &g.everywhere, p
	}
	x, y, z := int(at.X), int(at.Y), int(at.Z)
	return g.cell(x, y, z), g.low.Plus(Vec{float64(x) + 0.5, float64(y) + 0.5, float64(z) + 0.5}, g.side)
}

func (g *grid) cell(x, y, z int) *cell { return &g.cells[x+g.size[0]*(y+g.size[1]*z)] }

// newGrid has empty cells, as small as their number allows.
func newGrid(low, high Vec) grid {
	extent := high.Minus(low)
	for side := float64(smallestCell); ; side *= 1.25 {
		along := func(length float64) float64 { return max(math.Ceil(length/side), 1) }
		if x, y, z := along(extent.X), along(extent.Y), along(extent.Z); x*y*z <= mostCells {
			return grid{low: low, side: side, size: [3]int{int(x), int(y), int(z)}, cells: make([]cell, int(x*y*z))}
		}
	}
}

func (g *grid) add(parts []Part) (added span, kinds Kind) {
	for _, part := range parts {
		kinds |= part.Kind
	}
	g.parts = append(g.parts, parts...)
	return span{int32(len(g.parts) - len(parts)), int32(len(g.parts))}, kinds
}
