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
	From   int // the index that its first frame has in the review that it was cut from
}

// ClipOf cuts a jump out of a review.
func ClipOf(v *Review, j *run.Jump) *Clip {
	const leadInMs, leadOut = run.AtOnceMs + 50, 3
	frames, from := v.Run.Frames, j.Since
	for from > 0 && frames[j.Since].StartMs()-frames[from].StartMs() < leadInMs {
		from--
	}
	to := min(j.Landing+1+leadOut, len(frames))
	for !v.KnowsCommands(j) && to < len(frames) && frames[to].EndMs-frames[j.Landing].EndMs < longestLagMs {
		to++ // the server's word on the landing comes late
	}
	var start *Note
	if v.Map != nil && from > 0 {
		start = &v.Notes[from-1]
	}
	short := review(v.excerpt(from, to), v.Map, start)
	short.Clock = v.Clock.after(frames[from].StartMs())
	c := clipAt(short, func(frame int) bool { return from+frame == j.Frame }) // never nil: the excerpt shows the take-off
	c.From = from
	return c
}

func clipAt(v *Review, takesOff func(frame int) bool) *Clip {
	i := slices.IndexFunc(v.Jumps, func(j run.Jump) bool { return takesOff(j.Frame) })
	if i < 0 {
		return nil
	}
	return &Clip{Review: v, Jump: &v.Jumps[i]}
}

// Replayable reports whether the clip can have a what-if. A fall that a teleport ends has one only where the map shows its block.
func (c *Clip) Replayable() bool {
	gap, _ := c.Review.GapOf(c.Jump)
	return c.Review.KnowsCommands(c.Jump) && (c.Jump.Landed || c.Jump.Failed && gap.Block > 0)
}

// excerpt returns the frames from one index up to another as a recording that stands alone.
func (v *Review) excerpt(from, to int) *dem.Recording {
	r := v.Recording.Excerpt(from, to+1)
	r.Records = slices.Clone(r.Records)
	start, state := &r.Records[0], v.Run.Before(from)
	start.FromServer, start.Stamina, start.Ducking, start.DuckTimer = true, int16(state.Stamina), state.Ducking, state.DuckTimer
	for i := max(from-1, 0); i < to; i++ {
		r.Records[i+1-from].Met, r.Records[i+1-from].OnLadder = v.Notes[i].Met, v.Run.Frames[i].State.OnLadder
	}
	return r
}

// WasOnMap reports whether a link brought figures that its sender found on the map.
func (v *Review) WasOnMap() bool { return v.found != nil }
