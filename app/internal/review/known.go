package review

import (
	"math"

	"fuser2/physics/run"
)

// All of a complete recording is known. Of a rebuilt one, only the stretches that replay to the server's own states are.

// KnowsFrame reports whether a frame is exact: it is one command, as the server ran it. Only then has it causes.
func (v *Review) KnowsFrame(frame int) bool { return v.Recording.IsExact(frame + 1) }

// KnowsFrames is KnowsFrame for all from one index up to another.
func (v *Review) KnowsFrames(from, to int) bool {
	for i := from; i < to && !v.Recording.Complete; i++ {
		if !v.KnowsFrame(i) {
			return false
		}
	}
	return true
}

// KnowsCommands reports whether a jump is exact from the landing that it follows at once, if there is one, to its own.
func (v *Review) KnowsCommands(j *run.Jump) bool {
	from := j.Frame
	if j.Before != nil && j.Before.Jumped {
		from = j.Before.Last
	} else if j.Before != nil { // only exact frames tell a double duck from a drop
		from = j.Since
	}
	return v.KnowsFrames(from, j.Landing+1)
}

// IsExact reports whether a jump has every figure that it would have in a complete recording.
func (v *Review) IsExact(j *run.Jump) bool { return v.KnowsCommands(j) && v.KnowsFog(j) }

// KnowsFog reports whether the landing before a jump is exact, and the jump's own frame, with only ground between them.
func (v *Review) KnowsFog(j *run.Jump) bool {
	for i := j.Frame; i >= 0 && !v.Recording.Complete; i-- {
		known := v.KnowsFrame(i) || v.Recording.Records[i+1].Follows
		if !known && (i == j.Frame || !v.staysOnGround(i)) {
			return false
		}
		if !v.Recording.Records[i].OnGround {
			break
		}
	}
	return true
}

// FogIsCutShort reports whether the recording starts on the ground that a jump leaves, so that its FOG may be more.
func (v *Review) FogIsCutShort(j *run.Jump) bool { return j.Fog-v.skippedOnGround(j) > j.Frame }

// staysOnGround reports whether the server has the player on one level at both ends of a frame that is too short for a flight.
func (v *Review) staysOnGround(frame int) bool {
	const sameLevel = 0.25 // units
	before, after := &v.Recording.Records[frame], &v.Recording.Records[frame+1]
	seen := after.Seen && (before.Seen || frame == 0) // a demo starts before the server's first word
	grounded := seen && before.OnGround && after.OnGround
	return grounded && after.Msec <= run.AtOnceMs && math.Abs(groundOf(before)-groundOf(after)) <= sameLevel
}

// skippedOnGround counts the commands on the ground before a jump that have no frame of their own.
func (v *Review) skippedOnGround(j *run.Jump) (count int) {
	for i := j.Frame - 1; i >= 0 && v.Recording.Rebuilt && v.staysOnGroundOrIsKnown(i); i-- {
		count += int(v.Recording.Records[i+1].Skipped)
	}
	return count
}

func (v *Review) staysOnGroundOrIsKnown(frame int) bool {
	return v.KnowsFrame(frame) && v.Recording.Records[frame].OnGround || v.staysOnGround(frame)
}

// ExactShare is that of the time in play, from 0 to 1.
func (v *Review) ExactShare() float64 {
	if v.Recording.Complete {
		return 1
	} else if !v.Recording.Rebuilt {
		return 0
	}
	var exactMs, allMs int
	for i := range v.Notes {
		record := &v.Recording.Records[i+1]
		if record.OutOfPlay {
			continue
		}
		allMs += int(record.Msec)
		if v.KnowsFrame(i) {
			exactMs += int(record.Msec)
		}
	}
	return float64(exactMs) / float64(max(allMs, 1))
}
