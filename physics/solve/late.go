package solve

import "fuser2/physics/scenario"

// lateCosts replays a pattern once for each jump, with that jump a frame later
// than the player had planned for.
func lateCosts(chain scenario.Chain, best *node, goal Goal) []float64 {
	steps := best.steps()
	costs := make([]float64, len(steps))
	for i, step := range steps[:len(steps)-1] {
		next := scenario.Following(steps, i)
		chain.Fly(step, next)
		chain.Wait(step, next)

		late := chain
		late.Wait(scenario.Step{Fog: chain.Hop().GroundFrames + 2}, next)
		for j := i + 1; j < len(steps) && !late.Stopped(); j++ {
			late.Fly(steps[j], scenario.Following(steps, j))
			late.Wait(steps[j], scenario.Following(steps, j))
		}
		if summary, err := late.Summary(); err == nil {
			costs[i+1] = best.value - goal.Of(summary)
		}
	}
	return costs
}
