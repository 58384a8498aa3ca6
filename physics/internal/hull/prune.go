package hull

// slack, in units, is well over the restGap by which a sweep looks past a plane.
const slack = 0.25

// A pruner adds smaller trees to the nodes.
type pruner struct {
	nodes                Nodes
	onlyLiquids, isWorld bool // with both, all that is no liquid counts as empty
	visits               int
}

// prune returns a tree that is the same as another between two corners, without the nodes that decide nothing there.
func (p *pruner) prune(at int32, low, high Vec) int32 {
	middle, half := low.Towards(high, 0.5), high.Minus(low).Times(0.5)
	for p.visits++; at >= 0; p.visits++ {
		n := &p.nodes[at]
		reach := n.reach(half)
		switch distance := n.distanceTo(middle); {
		case distance > reach:
			at = n.Children[0]
		case distance < -reach:
			at = n.Children[1]
		default:
			return p.split(at, low, high)
		}
	}
	if p.onlyLiquids && p.isWorld {
		return asLiquid(at)
	}
	return at
}

// split prunes both sides of a node.
func (p *pruner) split(at int32, low, high Vec) int32 {
	n := p.nodes[at]
	frontLow, backHigh, place := low, high, n.Distance
	switch n.Normal { // a plane along an axis makes each side a smaller box
	case Vec{X: 1}:
		frontLow.X, backHigh.X = max(low.X, place-slack), min(high.X, place+slack)
	case Vec{Y: 1}:
		frontLow.Y, backHigh.Y = max(low.Y, place-slack), min(high.Y, place+slack)
	case Vec{Z: 1}:
		frontLow.Z, backHigh.Z = max(low.Z, place-slack), min(high.Z, place+slack)
	}
	front, back := p.prune(n.Children[0], frontLow, high), p.prune(n.Children[1], low, backHigh)
	switch {
	case front == back && front < 0:
		return front
	case n.Children == [2]int32{front, back}:
		return at
	}
	n.Children = [2]int32{front, back}
	p.nodes = append(p.nodes, n)
	return int32(len(p.nodes) - 1)
}
