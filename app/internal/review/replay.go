package review

import (
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/words"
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

	takesOff bool
	met      physics.Feature
}

// replay plays a jump whose commands are known, and which must have landed, with a change that applies to it.
// It writes over the frames of spare, which may be nil.
func (v *Review) replay(j *run.Jump, c Change, spare []run.Frame) Replay {
	r := Replay{First: replayStart(v, j)}
	p := replayer{Player: physics.Player{Settings: v.Run.Settings, State: v.Run.Start}, review: v}
	p.frames, p.met = spare[:0], make([]physics.Feature, 0, cap(spare))
	if r.First > 0 {
		p.State, p.Map = v.Notes[r.First-1].Exact, v.Notes[r.First-1].carried
	}
	p.Settings.Penalty = p.Settings.Penalty && c.What != ChangeStamina
	r.Run = run.Run{Label: words.Say("whatif.label"), Settings: p.Settings, World: v.Run.World, Start: p.State, FloorGuessed: true}
	onGround := j.Before == nil || r.First > j.Before.Last+1 || p.approach(r.First, j, c)
	r.Takeoff = len(p.frames)
	if onGround {
		p.jump(j, c, &r)
	}
	r.Run.Frames = p.frames
	r.Run.Measure(func(yield func(*run.Frame) bool) {
		for i := 0; i < len(p.frames) && yield(&p.frames[i]); i++ {
		}
	})
	climbs := v.Run.Frames[j.Landing].State.Feet() > v.Run.Before(j.Frame).Feet()+physics.GroundReach
	for _, made := range r.Run.JumpsWithKeys(func(int) run.Keys { return 0 }) {
		if made.Frame == r.Takeoff {
			r.met = firstMet(made.Kind, made.Frame, made.Last, func(frame int) physics.Feature { return p.met[frame] })
		}
		if made.Frame == r.Takeoff && (made.Landed || !climbs) {
			r.Distance = made.Distance
		}
	}
	return r
}

// replayStart is where a replay starts: with the flight before the jump, or after whatever that touched.
func replayStart(v *Review, j *run.Jump) int {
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
