package review

import (
	"math"

	"fuser2/app/internal/dem"
	"fuser2/physics"
	"fuser2/physics/run"
)

// A demo leaves out the take-offs, the map and the last digits of each number. They are guessed here.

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

// guessFloors gives each frame the ground that it is on, or in the air the ground
// that it will land on once the feet come down from above that.
func (v *Review) guessFloors() {
	records, frames := v.Recording.Records, v.Run.Frames
	groundOf := func(r *dem.Record) float64 {
		state := physics.State{Origin: r.Origin, Ducked: r.Ducked}
		return state.Feet() - run.RestingFeet
	}
	landing := groundOf(&records[len(records)-1])
	for i := len(frames) - 1; i >= 0; i-- {
		if records[i+1].OnGround {
			landing = groundOf(&records[i+1])
		}
		frames[i].Floor = landing
	}
	takeoff := groundOf(&records[0])
	for i := range frames {
		before := &records[i]
		if before.OnGround {
			takeoff = groundOf(before)
			frames[i].Floor = takeoff
		} else if !records[i+1].OnGround && (before.Velocity.Z > 0 || groundOf(before) < frames[i].Floor) {
			frames[i].Floor = min(takeoff, frames[i].Floor)
		}
	}
}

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
