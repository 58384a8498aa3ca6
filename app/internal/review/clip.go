package review

import (
	"slices"

	"fuser2/physics/run"
)

// Clip is a jump in a short review of its own. A what-if is always played on
// that, so a link gives the very figures that its sender saw.
type Clip struct {
	Review *Review
	Jump   *run.Jump
	Change Change
}

// ClipOf cuts a jump out of a review.
func ClipOf(v *Review, j *run.Jump) *Clip {
	const leadInMs, leadOut = run.AtOnceMs + 50, 3
	frames, from := v.Run.Frames, j.Since
	for from > 0 && frames[j.Since].StartMs()-frames[from].StartMs() < leadInMs {
		from--
	}
	return clipAt(Of(v.Excerpt(from, min(j.Landing+1+leadOut, len(frames)))), v.Record(j.Frame)) // a jump shows in two records, and both are there
}

func clipAt(v *Review, record int) *Clip {
	i := slices.IndexFunc(v.Jumps, func(j run.Jump) bool { return v.Record(j.Frame) == record })
	if i < 0 {
		return nil
	}
	return &Clip{Review: v, Jump: &v.Jumps[i]}
}

// Replayable reports whether the clip can have a what-if.
func (c *Clip) Replayable() bool {
	return c.Review.Recording.Complete && c.Jump.Landed
}
