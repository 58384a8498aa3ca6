package review

import (
	"fuser2/app/internal/dem"
	"fuser2/physics"
)

// findTakeoffs tells for each frame whether the server let the player jump, which a
// press of the key does not prove. It also sets Penalty and Cap by what the jumps did.
func findTakeoffs(r *dem.Recording) []bool {
	jumped := make([]bool, len(r.Records)-1)
	var timers, noTimers, crops, noCrops int
	for i := range jumped {
		before, after := &r.Records[i], &r.Records[i+1]
		jumped[i] = isTakeoff(r, i)
		if !jumped[i] {
			continue
		}
		if known := r.IsExact(i+1) || after.Seen; known && startsTimer(before, after) {
			timers++
		} else if known && after.FromServer && after.Stamina == 0 {
			noTimers++
		}
		if r.Rebuilt && !after.Exact { // friction in the missing frames would pass for a crop
			continue
		}
		settings := r.Settings
		settings.MaxSpeed = after.TopSpeed()
		if was, is := speedOf(before), speedOf(after); was > settings.CapLimit()+1 && is < 0.9*settings.CapLimit() {
			crops++
		} else if was > settings.CapLimit()+1 {
			noCrops++
		}
	}
	if timers+noTimers > 0 {
		r.Settings.Penalty = timers > 0 || r.Settings.Game == physics.HalfLife
	}
	if crops+noCrops > 0 {
		r.Settings.Cap = crops >= noCrops
	}
	return jumped
}

func isTakeoff(r *dem.Recording, frame int) bool {
	before, after := &r.Records[frame], &r.Records[frame+1]
	switch {
	case after.OutOfPlay:
		return false
	case r.IsExact(frame + 1):
		return after.Command().Jump && (startsTimer(before, after) || launches(before, after) && before.OnGround)
	case before.Seen && after.Seen && startsTimer(before, after) && after.Stamina >= wholeStamina-int16(after.Msec):
		return true
	default: // the command, and the frame on the ground, may be among those missing
		return launches(before, after) && !isRefuted(r, frame)
	}
}

func startsTimer(before, after *dem.Record) bool {
	return before.FromServer && after.FromServer && after.Stamina > before.Stamina
}

func launches(before, after *dem.Record) bool {
	const leastLaunch = 150 // units/s, a frame after the weakest jump
	return after.Velocity.Z > leastLaunch && after.Velocity.Z-before.Velocity.Z > leastLaunch
}

// isRefuted reports whether a launch that the client predicted turns out to be no jump. The server then starts no
// stamina, and either the player is soon back where they stood, or rises on against gravity, as on a ladder.
// A recording that ends too soon refutes nothing, so a clip never loses its jump.
func isRefuted(r *dem.Recording, frame int) bool {
	from, launched := &r.Records[frame], &r.Records[frame+1]
	backDown, ms := false, -int(launched.Msec)
	for i := frame + 1; i < len(r.Records); i++ {
		before, now := &r.Records[i-1], &r.Records[i]
		ms += int(now.Msec)
		switch {
		case i > frame+1 && launches(before, now):
			return backDown
		case startsTimer(before, now):
			return false
		}
		backDown = backDown || now.OnGround && now.Origin.Z == from.Origin.Z
		if ms >= longestLagMs {
			return backDown || float64(launched.Velocity.Z-now.Velocity.Z) < r.Settings.Gravity*longestLagMs/1000/4
		}
	}
	return false
}

func speedOf(r *dem.Record) float64 {
	return physics.Vector{}.DistanceTo(r.Velocity)
}
