package review

import (
	"slices"

	"fuser2/app/internal/dem"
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
	to := min(j.Landing+1+leadOut, len(frames))
	return clipAt(Of(v.excerpt(from, to)), v.Record(j.Frame)) // never nil: the excerpt has both records that show the take-off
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

// excerpt returns the frames from one index up to another as a recording that stands alone.
func (v *Review) excerpt(from, to int) *dem.Recording {
	r := v.Recording.Excerpt(from, to+1)
	r.Records = slices.Clone(r.Records)
	start, state := &r.Records[0], v.Run.Before(from)
	start.FromServer, start.Stamina, start.Ducking, start.DuckTimer = true, int16(state.Stamina), state.Ducking, state.DuckTimer
	return r
}
