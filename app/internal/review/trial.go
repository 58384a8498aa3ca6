package review

import (
	"math"

	"fuser2/physics"
)

// A trial is the figures of a clip's two replays. Links hold it as part of their findings.
type trial struct {
	Unchanged, Changed outcome
	Touched, Strays    bool
	Deviation          float64
}

type outcome struct {
	Prestrafe, Distance float64
	Launch              float32
	TakesOff, Cropped   bool
	StandsUp            bool // in the air
	MakesBlock          bool
	Met                 physics.Feature
}

// mostDeviation is how far, in units/s, an unchanged replay may be from its recording.
const mostDeviation = 0.6

// try also returns the changed replay.
func (c *Clip) try() (t trial, changed Replay) {
	v, j := c.Review, c.Jump
	unchanged, changed := v.replay(j, Change{}, nil), v.replay(j, c.Change, nil)
	t = trial{Unchanged: c.outcomeOf(&unchanged), Changed: c.outcomeOf(&changed)}
	for _, note := range v.Notes[unchanged.First : j.Landing+1] {
		t.Touched = t.Touched || note.Unexplained
	}
	if deviation := c.deviation(&unchanged); deviation > mostDeviation {
		t.Strays = true
	} else {
		t.Deviation = deviation
	}
	return t, changed
}

func (c *Clip) outcomeOf(r *Replay) outcome {
	o := outcome{Prestrafe: r.Prestrafe, Distance: r.Distance, Launch: r.Jump.Launch, TakesOff: r.takesOff, Cropped: r.Cropped, Met: r.met}
	if r.takesOff {
		gap := c.Review.gaps[c.Jump.Frame]
		o.MakesBlock = gap != nil && gap.Made(r.Run.Before(len(r.Run.Frames)))
		o.StandsUp = len(r.Run.Hops) > 0 && r.Run.LastHop().ReleasedEarly
	}
	return o
}

// deviation is infinite if the replay and the recording land in different frames.
func (c *Clip) deviation(unchanged *Replay) (most float64) {
	frames, recorded := unchanged.Run.Frames, c.Jump.Landing+1-unchanged.First
	if len(frames) < recorded || len(frames) > recorded && c.Jump.Landed {
		return math.Inf(1)
	}
	for i := range recorded {
		most = max(most, frames[i].State.Velocity.DistanceTo(c.Review.Notes[unchanged.First+i].Exact.Velocity))
	}
	return most
}

// playable is the clip itself, or the same without a map that does not fit it.
func (c *Clip) playable() *Clip {
	if c.Review.Map == nil || c.playsOnMap() {
		return c
	}
	plain := clipAt(Of(c.Review.Recording), func(frame int) bool { return frame == c.Jump.Frame })
	if plain == nil {
		return c
	}
	plain.Change = c.Change
	return plain
}

// playsOnMap is false without one, and if the recorded ground is not the map's.
func (c *Clip) playsOnMap() bool {
	return c.Review.Map != nil && c.Review.Totals(c.Jump.Since, c.Jump.Landing+1).OffMap == 0
}
