package review

import (
	"math"
	"slices"

	"fuser2/app/internal/dem"
	"fuser2/physics"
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

// RunFrames are those of the run, from one index up to another. There is at least one.
func (v *Review) RunFrames() (from, to int) {
	from = v.Run.FrameAt(float64(v.Clock.FromMs + 1))
	return from, max(v.Run.FrameAt(float64(v.Clock.ToMs)), from) + 1
}

// Trimmed returns a review whose run is between two moments of game time, as far as it has them. The two share all else.
func (v *Review) Trimmed(fromMs, toMs int) *Review {
	trimmed, endMs := *v, v.Run.Summary.GameMs
	fromMs = min(max(fromMs, 0), endMs)
	trimmed.Clock = Clock{fromMs, min(max(toMs, fromMs), endMs), ByTrim}
	return &trimmed
}

func (v *Review) findClock() Clock {
	if c, found := v.timedRun(); found {
		return c
	}
	c := Clock{ToMs: v.Run.Summary.GameMs, By: ByMoves}
	moved := false
	for i := range v.Run.Frames {
		f := &v.Run.Frames[i]
		if v.Recording.Records[i+1].OutOfPlay || f.State.Speed() < 1 && f.State.Velocity.Z <= 0 { // a drop from the spawn is no move
			continue
		}
		if !moved {
			c.FromMs, moved = f.StartMs(), true
		}
		c.ToMs = int(f.EndMs)
	}
	return c
}

// timedRun is the fastest from a press of a start button to the next of a finish button. Each start begins the run again.
func (v *Review) timedRun() (best Clock, found bool) {
	if v.Map == nil {
		return best, false
	}
	starts, finishes := v.timerButtons("counter_start"), v.timerButtons("counter_off")
	startMs, running := 0, false
	for i := range v.Run.Frames {
		if v.Keys(i)&^v.Recording.Records[i].Keys&dem.KeyUse == 0 {
			continue
		}
		at, ms := v.Run.Before(i).Origin, v.Run.Frames[i].StartMs()
		const reach = 64 // units from the player's centre, within which the use key works
		toStart, toFinish := nearest(starts, at), nearest(finishes, at)
		switch {
		case toStart <= min(toFinish, reach):
			startMs, running = ms, true
		case toFinish <= reach && running:
			if !found || ms-startMs < best.LengthMs() {
				best, found = Clock{startMs, ms, ByButtons}, true
			}
			running = false
		}
	}
	return best, found
}

func (v *Review) timerButtons(target string) []bsp.Entity {
	return slices.DeleteFunc(slices.Clone(v.Map.Entities), func(e bsp.Entity) bool {
		return e.Class() != "func_button" || e.Keys["target"] != target
	})
}

// nearest is the distance to the nearest of some entities.
func nearest(entities []bsp.Entity, at physics.Vector) float64 {
	least := math.Inf(1)
	for _, e := range entities {
		outside := func(x, low, high float32) float64 { return float64(max(low-x, x-high, 0)) }
		level := math.Hypot(outside(at.X, e.Min.X, e.Max.X), outside(at.Y, e.Min.Y, e.Max.Y))
		least = min(least, math.Hypot(level, outside(at.Z, e.Min.Z, e.Max.Z)))
	}
	return least
}
