package solve

import "fuser2/physics/scenario"

// lateCosts replays a pattern once for each jump, with that jump a frame later
// than the player had planned for.
func lateCosts(chain scenario.Chain, best *node, goal Goal) []float64 {
	moves := best.moves()
	costs := make([]float64, len(moves))
	for i, move := range moves[:len(moves)-1] {
		next := scenario.Following(moves, i)
		chain.Fly(move, next)
		chain.Wait(move, next)

		late := chain
		late.Wait(scenario.Move{Fog: chain.Hop().GroundFrames + 2}, next)
		for j := i + 1; j < len(moves) && !late.Stopped(); j++ {
			late.Fly(moves[j], scenario.Following(moves, j))
			late.Wait(moves[j], scenario.Following(moves, j))
		}
		if summary, err := late.Summary(); err == nil {
			costs[i+1] = best.value - goal.Of(summary)
		}
	}
	return costs
}
