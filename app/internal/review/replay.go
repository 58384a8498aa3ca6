package review

import (
	"math"
	"slices"

	"fuser2/physics"
	"fuser2/physics/run"
)

// Replay is a jump as the physics makes it.
type Replay struct {
	Run     run.Run
	First   int // the recorded frame that it starts with
	Takeoff int // its own frame of the jump; past the last if it never gets there

	Jump      physics.Jump
	Prestrafe float64
	Cropped   bool
	// Distance is measured as the recorded jump's is. It is 0 if the jump is not made, or misses a higher landing.
	Distance float64
}

// PlayChange takes a jump of a complete recording that has landed, and a change that applies to it.
func PlayChange(v *Review, j *run.Jump, c Change) Replay {
	r := Replay{First: firstFrame(v, j)}
	p := replayer{Player: physics.Player{Settings: v.Run.Settings, State: v.Run.Start}, review: v}
	if r.First > 0 {
		p.State = v.Notes[r.First-1].Exact
	}
	p.Settings.Penalty = p.Settings.Penalty && c.What != ChangeStamina
	r.Run = run.Run{Label: "what if", Settings: p.Settings, Start: p.State, FloorGuessed: true}
	onGround := j.Before == nil || r.First > j.Before.Last+1 || p.approach(r.First, j, c)
	if r.Takeoff = len(p.frames); onGround {
		p.jump(j, c, &r)
	}
	r.Run.Frames = p.frames
	r.Run.Measure(func(yield func(*run.Frame) bool) {
		for i := 0; i < len(p.frames) && yield(&p.frames[i]); i++ {
		}
	})
	for _, made := range r.Run.JumpsWithKeys(func(int) run.Keys { return 0 }) {
		if climbs := v.Run.Frames[j.Landing].State.Feet() > v.Run.Before(j.Frame).Feet()+physics.GroundReach; made.Frame == r.Takeoff && (made.Landed || !climbs) {
			r.Distance = made.Distance
		}
	}
	return r
}

// firstFrame is where a replay starts: with the flight before the jump, or after whatever that touched.
func firstFrame(v *Review, j *run.Jump) int {
	if j.Before == nil {
		return j.Frame
	}
	first := j.Before.First
	if !j.Before.Jumped {
		first++ // already in the air, however that came about
	}
	for i := first; i < j.Frame; i++ {
		if v.Notes[i].Unexplained {
			first = i + 1
		}
	}
	if first > j.Before.Last+1 {
		return j.Frame
	}
	return first
}

// Deviation is the greatest difference in velocity between an unchanged replay
// and its recording, in units/s. It is infinite if they land in different frames.
func (r *Replay) Deviation(v *Review, j *run.Jump) (most float64) {
	if r.First+len(r.Run.Frames)-1 != j.Landing {
		return math.Inf(1)
	}
	for i := range r.Run.Frames {
		most = max(most, r.Run.Frames[i].State.Velocity.DistanceTo(v.Notes[r.First+i].Exact.Velocity))
	}
	return most
}

// Touched reports whether any recorded frame that the replay covers is unexplained.
func (r *Replay) Touched(v *Review, j *run.Jump) bool {
	return slices.ContainsFunc(v.Notes[r.First:j.Landing+1], func(n Note) bool { return n.Unexplained })
}
