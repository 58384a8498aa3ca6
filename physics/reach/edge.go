package reach

import (
	"slices"

	"fuser2/physics/internal/chain"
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
func (a *Answer) drawEdges(starts []chain.Chain) {
	const underPeak = 0.01
	widest := 0
	for i := range a.Hops {
		if a.Hops[i].Widest > a.Hops[widest].Widest {
			widest = i
		}
	}
	for _, i := range slices.Compact([]int{0, widest, len(a.Hops) - 1}) {
		points := border(a.Hops[i].Highest-underPeak, a.Lowest(), 30, func(rise float64) float64 {
			j := jumper{chain: starts[i], technique: a.Hops[i].Technique, target: Target{a.Gap, rise}}
			return j.cross(j.furthest()).Widest
		})
		a.Edges = append(a.Edges, Edge{i + 1, points})
	}
}

// border returns the widest gap at some rises, from a top down.
func border(top, lowest float64, steps int, widest func(rise float64) float64) []Target {
	points := []Target{{0, top}}
	for i := range steps + 1 {
		share := float64(i) / float64(steps) // squared below, because a border bends most at the top
		rise := top - float64((top-lowest)*share*share)
		points = append(points, Target{widest(rise), rise})
	}
	return points
}
