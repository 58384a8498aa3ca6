package solve

import (
	"cmp"
	"slices"
)

// beamWidth is how many chains each of the two outlooks keeps.
const beamWidth = 32

// future is, near enough, all that the rest of a chain depends on.
type future struct {
	speed, stamina, fog int
	ducked              bool
}

// prune keeps the chains that look best, in their order. Under the cap a fast
// landing pays for a moment and without it for ever, so it takes both outlooks.
func prune(nodes []node, goal Goal, hopsLeft int) []node {
	const hopSeconds = 0.6
	keep := make([]bool, len(nodes))
	for _, seconds := range []float64{hopSeconds / 4, hopSeconds * float64(hopsLeft)} {
		markBest(nodes, keep, goal, seconds)
	}
	kept := nodes[:0]
	for i := range nodes {
		if keep[i] {
			kept = append(kept, nodes[i])
		}
	}
	return kept
}

// markBest ranks chains as if they went on at their landing speed for some
// seconds. Of chains with the same future only the best is worth keeping, and
// a crop by the cap makes many such.
func markBest(nodes []node, keep []bool, goal Goal, seconds float64) {
	type entry struct {
		index  int
		score  float64
		future future
	}
	entries := make([]entry, len(nodes))
	for i := range nodes {
		now, _ := nodes[i].chain.Summary() // a chain that is too long was never added
		now.Distance += float64(now.FinalSpeed * seconds)
		now.AverageSpeed = now.Distance / (float64(now.GameMs)/1000 + seconds)
		entries[i] = entry{i, goal.Of(now), future{
			speed: int(now.FinalSpeed * 2), stamina: int(now.FinalStamina / 5),
			fog: nodes[i].move.Fog, ducked: nodes[i].chain.Hop().LandDucked,
		}}
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(cmp.Compare(b.score, a.score), a.index-b.index) })

	seen := make(map[future]bool, beamWidth)
	for _, e := range entries {
		if len(seen) < beamWidth && !seen[e.future] {
			seen[e.future], keep[e.index] = true, true
		}
	}
}
