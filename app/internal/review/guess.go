package review

import (
	"math"

	"fuser2/app/internal/dem"
	"fuser2/physics"
	"fuser2/physics/run"
)

// A demo leaves out the map and the last digits of each number. They are guessed here.

// guessFloors gives each frame the ground that it is on, or in the air the ground
// that it will land on once the feet come down from above that.
func (v *Review) guessFloors(jumped []bool) {
	records, frames := v.Recording.Records, v.Run.Frames
	landing := groundOf(&records[len(records)-1])
	for i := len(frames) - 1; i >= 0; i-- {
		if records[i+1].OnGround {
			landing = groundOf(&records[i+1])
		}
		frames[i].Floor = landing
	}
	takeoff := groundOf(&records[0])
	for i := range frames {
		before, after := &records[i], &records[i+1]
		switch rising := before.Velocity.Z > 0; {
		case before.OnGround:
			takeoff = groundOf(before)
			frames[i].Floor = takeoff
		case jumped[i] && v.KnowsFrame(i): // a jumpbug, whose ground shows only in how far the frame has risen from it
			seconds := float64(after.Msec) / 1000
			takeoff = groundOf(after) - (float64(after.Velocity.Z)+v.Run.Settings.Gravity*seconds/2)*seconds
			frames[i].Floor = takeoff
		case after.OnGround:
		case rising && after.Ducked && after.Keys&run.KeyDuck == 0: // the ground that was left still keeps the player from standing up
			frames[i].Floor = takeoff
		case rising || groundOf(before) < frames[i].Floor:
			frames[i].Floor = min(takeoff, frames[i].Floor)
		}
	}
}

// groundOf is the height of the floor that a record would stand on.
func groundOf(r *dem.Record) float64 {
	state := physics.State{Origin: r.Origin, Ducked: r.Ducked}
	return state.Feet() - run.RestingFeet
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

// stepAcross runs a command that starts over one floor and moves to over another. One that runs as two halves has only the second.
func stepAcross(p *physics.Player, cmd physics.Command, from, to float64) {
	const longestWholeMs = 50
	if cmd.Msec > longestWholeMs {
		p.Floor = to
		p.Step(cmd)
		return
	}
	p.Floor = from
	p.Begin(cmd)
	sin, cos := math.Sincos(float64(cmd.Yaw) * math.Pi / 180)
	p.Floor = to
	p.Finish(cos, sin)
}
