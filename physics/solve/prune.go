package solve

import (
	"cmp"
	"slices"
)

// keptPerHorizon is how many chains each of the two horizons keeps.
const keptPerHorizon = 32

// future is, near enough, all that the rest of a chain depends on.
type future struct {
	speed, stamina, fog int
	ducked              bool
}

// prune keeps the chains that look best, in their order. Under the cap a fast
// landing pays for a moment and without it for ever, so it looks to a near horizon and to a far one.
func prune(candidates []candidate, goal Goal, hopsLeft int) []candidate {
	const hopSeconds = 0.6
	keep := make([]bool, len(candidates))
	for _, seconds := range []float64{hopSeconds / 4, hopSeconds * float64(hopsLeft)} {
		markBest(candidates, keep, goal, seconds)
	}
	kept := candidates[:0]
	for i := range candidates {
		if keep[i] {
			kept = append(kept, candidates[i])
		}
	}
	return kept
}

// markBest ranks chains as if they went on at their landing speed for some
// seconds. Of chains with the same future only the best is worth keeping, and
// a crop by the cap makes many such.
func markBest(candidates []candidate, keep []bool, goal Goal, seconds float64) {
	type entry struct {
		index  int
		value  float64
		future future
	}
	entries := make([]entry, len(candidates))
	for i := range candidates {
		now, _ := candidates[i].chain.Summary() // a chain that is too long was never added
		now.Distance += float64(now.FinalSpeed * seconds)
		now.AverageSpeed = now.Distance / (float64(now.GameMs)/1000 + seconds)
		entries[i] = entry{i, goal.Of(now), future{
			speed: int(now.FinalSpeed * 2), stamina: int(now.FinalStamina / 5),
			fog: candidates[i].move.Fog, ducked: candidates[i].chain.Hop().LandDucked,
		}}
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(cmp.Compare(b.value, a.value), a.index-b.index) })

	seen := make(map[future]bool, keptPerHorizon)
	for _, e := range entries {
		if len(seen) < keptPerHorizon && !seen[e.future] {
			seen[e.future], keep[e.index] = true, true
		}
	}
}
