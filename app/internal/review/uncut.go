package review

import (
	"math"

	"fuser2/app/internal/dem"
	"fuser2/physics"
)

// nearestUncut returns the value nearest to x that a server would cut to cut.
func nearestUncut(x, cut float32, grain float64) float32 {
	low, high := cut, cut
	if cut <= 0 {
		low -= float32(grain)
	}
	if cut >= 0 {
		high += float32(grain)
	}
	return min(max(x, low), high)
}

func nearestUncutVector(v, cut physics.Vector, grain float64) physics.Vector {
	return physics.Vector{X: nearestUncut(v.X, cut.X, grain), Y: nearestUncut(v.Y, cut.Y, grain), Z: nearestUncut(v.Z, cut.Z, grain)}
}

// guessUncut is the best guess at a velocity of which only the cut is known.
func guessUncut(s physics.State) physics.State {
	for _, axis := range []*float32{&s.Velocity.X, &s.Velocity.Y, &s.Velocity.Z} {
		if *axis != 0 {
			*axis += float32(math.Copysign(dem.VelocityGrain/2, float64(*axis)))
		}
	}
	return s
}
