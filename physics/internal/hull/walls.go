package hull

// OnlyWalls reports whether all planes that pass between two corners are upright, among the volumes of some kinds.
// It is false for a box that no cell holds, since searching the whole trees would not pay.
func (v *View) OnlyWalls(body Body, low, high Vec, kinds Kind) bool {
	c := v.cellOf(low, high)
	if c == &v.grid.everywhere {
		return false
	}
	middle, half := low.Towards(high, 0.5), high.Minus(low).Times(0.5)
	for _, part := range v.grid.partsOf(c, body) {
		if part.Kind&kinds != 0 && !v.nodes.onlyWalls(part.root, middle.Minus(v.Volumes[part.Volume].Origin), half) {
			return false
		}
	}
	return true
}

func (nodes Nodes) onlyWalls(at int32, middle, half Vec) bool {
	for at >= 0 {
		n := &nodes[at]
		reach := n.reach(half) + rounding
		switch distance := n.distanceTo(middle); {
		case distance > reach:
			at = n.Children[0]
		case distance < -reach:
			at = n.Children[1]
		case n.Normal.Z == 0 && nodes.onlyWalls(n.Children[1], middle, half):
			at = n.Children[0]
		default:
			return false
		}
	}
	return true
}
