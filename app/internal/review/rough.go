package review

import (
	"math"

	"fuser2/app/internal/dem"
	"fuser2/physics"
)

// Where a recording is not exact it lacks commands, and may hold the client's predictions beside the server's older values.

// longestLagMs is how far those values may be behind.
const longestLagMs = 300

// skipsGround reports whether a frame is a jump with no record of the ground that it left.
func (v *Review) skipsGround(frame int) bool {
	return frame < len(v.Run.Frames) && !v.KnowsFrame(frame) && v.Run.Frames[frame].Report.Jumped && !v.Recording.Records[frame].OnGround
}

// supplyGround gives each hop a landing at a likely height, so that its kind can be told. undo brings back the recorded states.
func (v *Review) supplyGround() (undo func()) {
	recorded := map[*physics.State]physics.State{}
	level := math.Inf(-1) // of the last ground
	for i := range len(v.Run.Frames) + 1 {
		s := v.Run.Before(i)
		if v.skipsGround(i) {
			recorded[s] = *s
			lowest := s.Feet() + min(float64(s.Velocity.Z), 0)*float64(v.Run.Frames[i].Command.Msec)/1000 - physics.GroundReach
			highest := float64(s.Origin.Z) - physics.DuckedHeight/2
			s.Origin.Z, s.OnGround = s.Origin.Z+float32(min(max(level, lowest), highest)-s.Feet()), true
		}
		if s.OnGround {
			level = s.Feet()
		}
	}
	return func() {
		for s, was := range recorded {
			*s = was
		}
	}
}

// mendDuckFlags corrects those on the ground that are about to change, and would then put the feet on the last ground's level.
// It changes the recording, so that a clip of it gets them too.
func mendDuckFlags(r *dem.Recording) {
	const sameLevel = 0.25 // units
	level := math.Inf(-1)
	for i := range r.Records {
		record := &r.Records[i]
		if !record.OnGround {
			continue
		}
		other := physics.State{Origin: record.Origin, Ducked: !record.Ducked}
		if !record.Seen && !record.Exact && math.Abs(other.Feet()-level) <= sameLevel && duckChangesSoon(r.Records[i:]) {
			record.Ducked = other.Ducked
		}
		level = (&physics.State{Origin: record.Origin, Ducked: record.Ducked}).Feet()
	}
}

func duckChangesSoon(records []dem.Record) bool {
	for i, ms := 1, 0; i < len(records) && ms < longestLagMs; i++ {
		if records[i].Ducked != records[0].Ducked {
			return true
		}
		ms += max(int(records[i].Msec), 1)
	}
	return false
}
