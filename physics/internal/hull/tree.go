package hull

import "math"

// Contents are what fills a leaf of a tree, as the game numbers them. They are all negative.
const (
	Empty = -1
	Solid = -2
	Water = -3
	Slime = -4
	Lava  = -5
)

// restGap is how far, in units, a sweep stops short of a plane.
const restGap = 1.0 / 32

// rounding, in units, is more than the error of any distance to a plane.
const rounding = 1e-6

// A Node splits space by a plane. A child is another node's index, or if negative the contents on that side.
type Node struct {
	Normal   Vec
	Distance float64  // of the plane, along its normal
	Children [2]int32 // in front of the plane, and behind it
}

func (n *Node) distanceTo(p Vec) float64 { return n.Normal.Dot(p) - n.Distance }

// reach is the most by which the distance changes between the middle of a box and a corner, given half of its size.
func (n *Node) reach(half Vec) float64 {
	return half.Dot(Vec{math.Abs(n.Normal.X), math.Abs(n.Normal.Y), math.Abs(n.Normal.Z)})
}

// Nodes hold any number of trees, each known by its root. They must have no cycle.
type Nodes []Node

func (nodes Nodes) contents(at int32, p Vec) int32 {
	for at >= 0 {
		if n := &nodes[at]; n.distanceTo(p) >= 0 {
			at = n.Children[0]
		} else {
			at = n.Children[1]
		}
	}
	return at
}

// descend goes down to the first node whose plane the way crosses, or to the contents that the whole way is in.
func (nodes Nodes) descend(at int32, from, to Vec) int32 {
	for at >= 0 {
		n := &nodes[at]
		switch s, t := n.distanceTo(from), n.distanceTo(to); {
		case s >= 0 && t >= 0:
			at = n.Children[0]
		case s < 0 && t < 0:
			at = n.Children[1]
		default:
			return at
		}
	}
	return at
}

// A Hit is what a sweep met.
type Hit struct {
	Share             float64 // how much of the way is free, from 0 to 1
	Normal            Vec     // of the face that ends the way; zero if none does
	Inside, AllInside bool    // it began in a solid; it never came out
	Volume            int32   // that was met
}

// A tracer follows one way through one tree.
type tracer struct {
	nodes *Nodes
	root  int32
	Hit
}

// follow takes the stretch from p to q, which lie at two shares of the whole way. It reports whether
// the way goes on after it (PM_RecursiveHullCheck).
func (t *tracer) follow(at int32, p, q Vec, pShare, qShare float64) bool {
	at = t.nodes.descend(at, p, q)
	if at < 0 {
		t.Inside, t.AllInside = t.Inside || at == Solid, t.AllInside && at == Solid
		return true
	}
	n := &(*t.nodes)[at]
	start, near, far, facing := n.distanceTo(p), n.Children[0], n.Children[1], 1.0
	if start < 0 {
		near, far, facing = far, near, -1
	}
	k := withinOne((start - float64(facing*restGap)) / (start - n.distanceTo(q)))
	cut, cutShare := p.Towards(q, k), pShare+float64(k*(qShare-pShare))
	switch {
	case near == Empty && far == Solid: // the usual case, which needs no calls
		t.AllInside = false
	case !t.follow(near, p, cut, pShare, cutShare):
		return false
	case t.nodes.contents(far, cut) != Solid:
		return t.follow(far, cut, q, cutShare, qShare)
	case t.AllInside:
		return false
	}
	const backOff = 0.05
	for k >= backOff && t.nodes.contents(t.root, p.Towards(q, k)) == Solid {
		k -= backOff
	}
	t.Share, t.Normal = pShare+float64(k*(qShare-pShare)), n.Normal.Times(facing)
	return false
}

func withinOne(k float64) float64 {
	switch { // branches are quicker than min and max in WebAssembly
	case k < 0:
		return 0
	case k > 1:
		return 1
	default:
		return k
	}
}
