package hull

import "slices"

// Past these, cells share larger trees: slower, but as right.
const mostVisits, mostNodes = 3_000_000, 1_000_000

// A filler gives the cells their parts for one body.
type filler struct {
	*grid
	pruner
	volumes []Volume
	body    Body
}

func (m *Map) fillGrid(body Body) {
	var parts []Part
	for i, v := range m.Volumes {
		parts = append(parts, Part{Volume: int32(i), Kind: v.Kind, root: v.Roots[body]})
	}
	all := &m.grid.everywhere
	all.spans[body], all.kinds = m.grid.add(parts)
	parts = slices.DeleteFunc(parts, func(p Part) bool { return p.Volume > 0 && (p.Kind == Liquid) != (body == Point) })
	f := filler{&m.grid, pruner{nodes: m.nodes, onlyLiquids: body == Point}, m.Volumes, body}
	f.fill(parts, [3]int{}, f.size)
	m.nodes = f.nodes
}

// fill takes the cells from one corner up to another, and prunes on from the trees of a larger region.
func (f *filler) fill(outer []Part, from, to [3]int) {
	const fewNodes = 4 // smaller regions would save nothing
	before := f.visits
	parts := f.within(outer, from, to)
	if single := to == [3]int{from[0] + 1, from[1] + 1, from[2] + 1}; single || f.visits-before <= fewNodes {
		f.assign(parts, from, to)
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
			f.fill(parts, low, high)
		}
	}
}

// within prunes parts to some cells, and leaves out those that are empty there.
func (f *filler) within(outer []Part, from, to [3]int) (parts []Part) {
	if f.visits > mostVisits || len(f.nodes) > mostNodes {
		return outer
	}
	margin := Vec{1, 1, 1}.Times(cellMargin + slack)
	if f.body == Point {
		margin.Z += bodyReach
	}
	corner := func(c [3]int) Vec { return f.low.Plus(Vec{float64(c[0]), float64(c[1]), float64(c[2])}, f.side) }
	low, high := corner(from).Minus(margin), corner(to).Plus(margin, 1)
	for _, part := range outer {
		origin := f.volumes[part.Volume].Origin
		f.isWorld = part.Volume == 0
		part.root = f.prune(part.root, low.Minus(origin), high.Minus(origin))
		if part.root != Empty {
			parts = append(parts, part)
		}
	}
	return parts
}

func (f *filler) assign(parts []Part, from, to [3]int) {
	added, kinds := f.add(parts)
	for z := from[2]; z < to[2]; z++ {
		for y := from[1]; y < to[1]; y++ {
			for x := from[0]; x < to[0]; x++ {
				c := f.cell(x, y, z)
				c.spans[f.body], c.kinds = added, c.kinds|kinds
			}
		}
	}
}
