package graph

import "math"

// straightEnough is in the chart's own units, and far under a pixel of a whole run's chart.
const straightEnough = 0.01

// straighten drops, in place, the points inside straight stretches of a line.
// Most of a run is straight, and the time to draw it goes with its points.
func straighten(points []float64) []float64 {
	kept := points[:min(len(points), 2)]
	var slope float64 // of the first step after the last point kept
	for i, justKept := 2, true; i < len(points); i += 2 {
		x, y := points[i], points[i+1]
		fromX, fromY := kept[len(kept)-2], kept[len(kept)-1]
		if justKept {
			slope = (y - fromY) / (x - fromX)
		}
		// A LineBreak fails the comparison, and so is kept with its neighbours.
		goesOn := i+2 < len(points) && math.Abs(fromY+slope*(points[i+2]-fromX)-points[i+3]) <= straightEnough
		justKept = !goesOn
		if justKept {
			kept = append(kept, x, y)
		}
	}
	return kept
}
