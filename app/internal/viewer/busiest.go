package viewer

import (
	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/run"
)

// busiest returns the first and the last jump of the ten seconds in which jumps cover most ground.
func busiest(v *review.Review) (first, last *run.Jump) {
	const spanMs, longestJump = 10_000, 300 // a longer jump is a fall or a teleport
	startMs := func(i int) int { return v.Run.Frames[v.Jumps[i].Frame].StartMs() }
	ground := func(i int) float64 { return 1 + min(v.Jumps[i].Distance, longestJump) - physics.BodyWidth }
	most, covered := 0.0, 0.0
	for from, to := 0, 0; to < len(v.Jumps); to++ {
		covered += ground(to)
		for ; startMs(to)-startMs(from) > spanMs; from++ {
			covered -= ground(from)
		}
		if covered > most {
			most, first, last = covered, &v.Jumps[from], &v.Jumps[to]
		}
	}
	return first, last
}
