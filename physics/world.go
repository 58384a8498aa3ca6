package physics

import (
	"cmp"
	"slices"
)

// World is a set of solid boxes, or a compiled map from package bsp. It never changes,
// so players can share one. A nil World is empty.
type World struct {
	given   []Box
	nodes   []node
	terrain terrain // nil among boxes
}

// A node bounds one box, or the nodes that follow it up to next. The nodes form a tree,
// so that a sweep looks at few boxes, however many there are.
type node struct {
	extent
	next int
}

// NewWorld returns a world of the boxes, or nil if there are none. A box that
// is inside out, or flat, holds nothing and is left out.
func NewWorld(boxes ...Box) *World {
	w := World{given: slices.DeleteFunc(slices.Clone(boxes), func(b Box) bool {
		return !(b.Min.X < b.Max.X && b.Min.Y < b.Max.Y && b.Min.Z < b.Max.Z)
	})}
	if len(w.given) == 0 {
		return nil
	}
	extents := make([]extent, len(w.given))
	for i, b := range w.given {
		extents[i] = b.extent()
	}
	w.addTree(extents)
	return &w
}

// Boxes returns the world's boxes, in the order given.
func (w *World) Boxes() []Box {
	if w == nil {
		return nil
	}
	return slices.Clone(w.given)
}

// addTree adds a node over the extents, and under it one for each half of them.
func (w *World) addTree(extents []extent) {
	at := len(w.nodes)
	w.nodes = append(w.nodes, node{extent: union(extents)})
	if len(extents) > 1 {
		axis := widestSpread(extents)
		slices.SortStableFunc(extents, func(a, b extent) int { return cmp.Compare(a.low[axis], b.low[axis]) })
		w.addTree(extents[:len(extents)/2])
		w.addTree(extents[len(extents)/2:])
	}
	w.nodes[at].next = len(w.nodes)
}

func union(extents []extent) extent {
	all := extents[0]
	for _, e := range extents {
		for axis := range 3 {
			all.low[axis], all.high[axis] = min(all.low[axis], e.low[axis]), max(all.high[axis], e.high[axis])
		}
	}
	return all
}

// widestSpread is the axis along which the extents' least corners lie furthest apart.
func widestSpread(extents []extent) (widest int) {
	var spread [3]float64
	for axis, lowest := range union(extents).low {
		for _, e := range extents {
			spread[axis] = max(spread[axis], e.low[axis]-lowest)
		}
		if spread[axis] > spread[widest] {
			widest = axis
		}
	}
	return widest
}

// nextBox returns the first node from an index on that is a box and touches what a body covers, or −1.
func (w *World) nextBox(i int, covered *extent) int {
	for i < len(w.nodes) {
		switch n := &w.nodes[i]; {
		case !n.touches(covered):
			i = n.next
		case n.next == i+1:
			return i
		default:
			i++
		}
	}
	return -1
}
