package bsp

import (
	"math"

	"fuser2/physics/internal/hull"
	"fuser2/physics/words"
)

const (
	mostNodes = 1 << 16 // in each of the two lumps; a child's index has 16 bits
	// Compilers let trees share nodes. A hostile file could so make a few nodes into a tree that no sweep ever gets through.
	mostUnfolded = 1 << 21
	deepestTree  = 2048
)

// trees are the nodes and the clip nodes in one list, the clip nodes first.
type trees struct {
	nodes     hull.Nodes
	clipNodes int
	shapes    []shape // for each node
}

// A shape is that of the tree under a node, with shared nodes counted each time.
type shape struct {
	size, depth int32
	open        bool // the node is being measured
}

func (f *file) readTrees() (*trees, error) {
	t := &trees{clipNodes: f.count(clipNodeLump)}
	if max(t.clipNodes, f.count(nodeLump)) > mostNodes {
		return nil, tooMany("nodes", mostNodes)
	}
	for _, lump := range []int{clipNodeLump, nodeLump} {
		for i := range f.count(lump) {
			record := f.record(lump, i)
			n, sound := f.plane(record.int32(0))
			for side := range n.Children {
				child, found := f.child(lump, record.int16(4+2*side))
				n.Children[side], sound = child, sound && found
			}
			if !sound {
				return nil, damaged(nodeName(lump), i)
			}
			t.nodes = append(t.nodes, n)
		}
	}
	t.shapes = make([]shape, len(t.nodes))
	for i := range t.nodes {
		if _, err := t.measure(int32(i)); err != nil {
			return nil, err
		}
	}
	return t, nil
}

func nodeName(lump int) string {
	if lump == clipNodeLump {
		return "clip"
	}
	return "node"
}

// plane returns a node with no children yet.
func (f *file) plane(index int) (n hull.Node, sound bool) {
	record := f.record(planeLump, index)
	if record == nil {
		return n, false
	}
	n = hull.Node{Normal: record.vec(0), Distance: float64(record.float(12))}
	if axis := record.int32(16); 0 <= axis && axis < 3 { // the game then does not look at the normal
		n.Normal = [...]hull.Vec{{X: 1}, {Y: 1}, {Z: 1}}[axis]
	}
	return n, math.Abs(record.vec(0).Length()-1) < 0.1 && math.Abs(n.Distance) <= furthest
}

// child turns a child or a root, as a lump has it, into an index of trees.nodes or into contents.
func (f *file) child(lump, child int) (at int32, found bool) {
	const lastContents = -16
	switch {
	case child >= 0 && lump == nodeLump:
		return int32(f.count(clipNodeLump) + child), child < f.count(lump)
	case child >= 0:
		return int32(child), child < f.count(lump)
	case lump == nodeLump:
		leaf := f.record(leafLump, -1-child)
		if leaf == nil {
			return 0, false
		}
		child = leaf.int32(0)
	}
	return int32(child), lastContents <= child && child < 0
}

func (t *trees) measure(at int32) (shape, error) {
	if at < 0 {
		return shape{}, nil
	}
	s := &t.shapes[at]
	if s.open {
		return *s, words.Error("bsp.cycle")
	} else if s.size > 0 {
		return *s, nil
	}
	*s = shape{size: 1, open: true}
	for _, child := range t.nodes[at].Children {
		under, err := t.measure(child)
		if err != nil {
			return *s, err
		}
		s.size, s.depth = s.size+under.size, max(s.depth, under.depth+1)
	}
	s.open = false
	switch {
	case s.size > mostUnfolded:
		return *s, tooMany("nodes", mostUnfolded)
	case s.depth > deepestTree:
		return *s, tooMany("levels", deepestTree)
	default:
		return *s, nil
	}
}

// A model is a shape that entities can have. Model 0 is the world.
type model struct {
	low, high        hull.Vec
	roots            [3]int32 // by hull.Body
	size             int      // of its three trees
	firstFace, faces int
}

func (f *file) readModel(index int, t *trees) (m model, sound bool) {
	record := f.record(modelLump, index)
	if record == nil {
		return m, false
	}
	m = model{low: record.vec(0), high: record.vec(12), firstFace: record.int32(56), faces: record.int32(60)}
	for body, root := range [...]struct{ lump, at int }{
		hull.Point: {nodeLump, 36}, hull.Standing: {clipNodeLump, 40}, hull.Ducked: {clipNodeLump, 48},
	} {
		at, found := f.child(root.lump, record.int32(root.at))
		if !found && root.lump == clipNodeLump && index > 0 && record.int32(root.at) == t.clipNodes {
			at, found = hull.Empty, true // old compilers give a last model with no clip nodes the next free index
		}
		if !found {
			return m, false
		}
		s, _ := t.measure(at) // known by now
		m.roots[body], m.size = at, m.size+int(s.size)
	}
	hasFaces := m.faces == 0 || m.firstFace >= 0 && m.faces > 0 && m.faces <= f.count(faceLump)-m.firstFace
	return m, hasFaces && inRange(m.low) && inRange(m.high)
}
