package review

import (
	"fuser2/app/internal/dem"
	"fuser2/physics"
	"fuser2/physics/run"
)

// findTakeoffs tells for each frame whether the server let the player jump, which a
// press of the key does not prove. In a complete recording it also sets Penalty and Cap by what the jumps did.
func findTakeoffs(r *dem.Recording) []bool {
	jumped := make([]bool, len(r.Records)-1)
	var timers, noTimers, crops, noCrops int
	for i := range jumped {
		before, after := &r.Records[i], &r.Records[i+1]
		timed := before.FromServer && after.FromServer && after.Stamina > before.Stamina
		jumped[i] = isTakeoff(before, after, timed, r.Complete)
		if !jumped[i] {
			continue
		}
		if timed {
			timers++
		} else if after.FromServer && after.Stamina == 0 {
			noTimers++
		}
		settings := r.Settings
		settings.MaxSpeed = after.TopSpeed()
		if was, is := speedOf(before), speedOf(after); was > settings.CapLimit()+1 && is < 0.9*settings.CapLimit() {
			crops++
		} else if was > settings.CapLimit()+1 {
			noCrops++
		}
	}
	if r.Complete && timers+noTimers > 0 {
		r.Settings.Penalty = timers > 0 || r.Settings.Game == physics.HalfLife
	}
	if crops+noCrops > 0 {
		r.Settings.Cap = crops >= noCrops
	}
	return jumped
}

func isTakeoff(before, after *dem.Record, timed, complete bool) bool {
	const leastLaunch = 150 // units/s, a frame after the weakest jump
	launched := after.Velocity.Z > leastLaunch && after.Velocity.Z-before.Velocity.Z > leastLaunch
	if !complete { // the command, and the frame on the ground, may be among those missing
		return launched
	}
	return after.Keys&run.KeyJump != 0 && (timed || launched && before.OnGround)
}

func speedOf(r *dem.Record) float64 {
	return physics.Vector{}.DistanceTo(r.Velocity)
}
