package review

import (
	"cmp"
	"slices"

	"fuser2/app/internal/dem"
	"fuser2/physics/bsp"
	"fuser2/physics/run"
)

// Clock says where the run is in a review, in the game time of its frames. In a clip, the ends may lie outside those.
type Clock struct {
	FromMs, ToMs int
	By           ClockSource
}

// ClockSource is what set a clock, as JSON spells it.
type ClockSource string

const (
	ByMoves   ClockSource = "moves"   // the first and the last
	ByButtons ClockSource = "buttons" // of the map's timer
	ByTrim    ClockSource = "trimmed"
	BySender  ClockSource = "link"
	NoClock   ClockSource = "none" // a link that does not say when its jump was
)

// LengthMs is the run's time.
func (c Clock) LengthMs() int { return c.ToMs - c.FromMs }

// after is the same clock, for frames whose game time starts later.
func (c Clock) after(ms int) Clock { return Clock{c.FromMs - ms, c.ToMs - ms, c.By} }

// TimeMs is what the run's clock shows as a frame starts. It is negative before the run.
func (v *Review) TimeMs(frame int) int { return v.Run.Frames[frame].StartMs() - v.Clock.FromMs }

// InRun reports whether a jump takes off during the run.
func (v *Review) InRun(j *run.Jump) bool {
	ms := v.TimeMs(j.Frame)
	return ms >= 0 && ms <= v.Clock.LengthMs()
}

// Frames are those of the run, from one index up to another. There is at least one.
func (c Clock) Frames(r *run.Run) (from, to int) {
	from = r.FrameAt(float64(c.FromMs + 1))
	return from, max(r.FrameAt(float64(c.ToMs)), from) + 1
}

// Timed returns a review with another clock. The two share all else.
func (v Review) Timed(c Clock) *Review {
	v.Clock = c
	return &v
}

// StartingAt trims a run's start to a moment of game time. It reports false if that would leave nothing.
func (c Clock) StartingAt(ms int) (Clock, bool) { return Clock{ms, c.ToMs, ByTrim}, ms < c.ToMs }

// EndingAt trims its end likewise.
func (c Clock) EndingAt(ms int) (Clock, bool) { return Clock{c.FromMs, ms, ByTrim}, ms > c.FromMs }

// ClockOn finds the run by the timer of a map, which may be nil, or else by the moves.
func (v *Review) ClockOn(m *bsp.Map) Clock {
	var timed Clock
	if slices.ContainsFunc(v.Recording.Records, func(r dem.Record) bool { return r.Keys&dem.KeyUse != 0 }) {
		timed = timerOf(m).pressed(v)
	} else {
		timed = timerOf(m).visited(&v.Run)
	}
	return cmp.Or(timed, moves(&v.Run, func(frame int) bool { return !v.Recording.Records[frame+1].OutOfPlay }))
}

// ClockOf is ClockOn for frames that come from no demo.
func ClockOf(r *run.Run, m *bsp.Map) Clock {
	return cmp.Or(timerOf(m).visited(r), moves(r, func(int) bool { return true }))
}

// moves is from the first to the last, or all of a run with none.
func moves(r *run.Run, inPlay func(frame int) bool) Clock {
	c, moved := Clock{ToMs: r.Summary.GameMs, By: ByMoves}, false
	for i := range r.Frames {
		f := &r.Frames[i]
		if !inPlay(i) || f.State.Speed() < 1 && f.State.Velocity.Z <= 0 { // a drop from the spawn is no move
			continue
		}
		if !moved {
			c.FromMs, moved = f.StartMs(), true
		}
		c.ToMs = int(f.EndMs)
	}
	return c
}
