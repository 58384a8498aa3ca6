// Package clip makes one recorded jump, with what leads up to it and a what-if, into a link that needs no file.
package clip

import (
	"slices"

	"fuser2/internal/jumpstats"
	"fuser2/internal/review"
	"fuser2/internal/whatif"
)

// Clip is a jump in a short review of its own. A what-if is always played on
// that, so a link gives the very figures that its sender saw.
type Clip struct {
	Review *review.Review
	Jump   *jumpstats.Jump
	Change whatif.Change
}

// Of cuts a jump out of a review.
func Of(v *review.Review, j *jumpstats.Jump) *Clip {
	const leadInMs, leadOut = jumpstats.AtOnceMs + 50, 3
	frames, from := v.Run.Frames, j.Since
	for from > 0 && frames[j.Since].StartMs()-frames[from].StartMs() < leadInMs {
		from--
	}
	return at(review.Of(v.Excerpt(from, min(j.Landing+1+leadOut, len(frames)))), v.Record(j.Frame)) // a jump shows in two records, and both are there
}

func at(v *review.Review, record int) *Clip {
	i := slices.IndexFunc(v.Jumps, func(j jumpstats.Jump) bool { return v.Record(j.Frame) == record })
	if i < 0 {
		return nil
	}
	return &Clip{Review: v, Jump: &v.Jumps[i]}
}

// Replayable reports whether the clip can have a what-if.
func (c *Clip) Replayable() bool {
	return c.Review.Recording.Complete && c.Jump.Landed
}
