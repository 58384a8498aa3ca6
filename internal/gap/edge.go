package gap

import (
	"slices"

	"fuser2/internal/chain"
)

// Edge is the border of what one hop can reach: the widest gap at each of some rises, from the highest down.
type Edge struct {
	Hop    int
	Points []Target
}

// Lowest is the rise at which the edges end.
func (t Target) Lowest() float64 {
	return min(-40, 20*float64(int(t.Rise/20)-2))
}

// drawEdges draws those of the first hop, of the one that reaches furthest, and of the last.
func (c *Check) drawEdges(starts []chain.Chain) {
	const points, underPeak = 30, 0.01
	widest := 0
	for i := range c.Hops {
		if c.Hops[i].Widest > c.Hops[widest].Widest {
			widest = i
		}
	}
	for _, i := range slices.Compact([]int{0, widest, len(c.Hops) - 1}) {
		top := c.Hops[i].Highest - underPeak
		edge := Edge{i + 1, []Target{{0, top}}}
		for n := range points + 1 {
			share := float64(n) / points // squared, because the edge bends most at the top
			a := attempt{chain: starts[i], technique: c.Hops[i].Technique, target: Target{c.Gap, top - (top-c.Lowest())*share*share}}
			edge.Points = append(edge.Points, Target{a.cross(a.furthest()).Widest, a.target.Rise})
		}
		c.Edges = append(c.Edges, edge)
	}
}
