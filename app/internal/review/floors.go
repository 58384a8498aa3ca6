package review

import (
	"fuser2/app/internal/dem"
	"fuser2/physics"
	"fuser2/physics/run"
)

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
