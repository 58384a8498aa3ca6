// Package review steps a recording through the physics, to find its jumps and where its speed went. The states that it
// shows stay the recorded ones. One jump can be cut out as a clip, replayed with a change, or fitted with a human strafer.
package review

import (
	"slices"

	"fuser2/app/internal/dem"
	"fuser2/physics"
	"fuser2/physics/run"
)

// Review is a recording as a run. Frame i is that of Recording.Records[i+1].
type Review struct {
	Recording *dem.Recording
	Run       run.Run
	Jumps     []run.Jump
	Notes     []Note // for each frame
}

// Note is what it took to explain a frame, and what is left.
type Note struct {
	Exact        physics.State // the recorded state, with the digits that stepping can give back
	Other        float32       // units/s of the change in speed that the budget does not hold
	Unexplained  bool          // by a wall, slope, ladder, teleport or plugin; its whole change is Other
	AtEdge       bool          // it had edge friction
	OverPit      bool          // there was no floor where its Floor says
	ReachesFloor bool          // there was none as it began, but there was after its move
}

// Of reviews a recording, and notes in its Settings what the jumps show of the server.
func Of(r *dem.Recording) *Review {
	jumped := findJumps(r)
	v := &Review{Recording: r, Notes: make([]Note, len(jumped))}
	v.Run = run.Run{Label: "recorded", Settings: r.Settings, FloorGuessed: true, Frames: make([]run.Frame, len(jumped))}
	if r.Simulated {
		v.Run.Label = "simulated"
	}
	v.Run.Settings.MaxSpeed = usualMaxSpeed(r)
	v.Run.Start = recorded(&r.Records[0], physics.State{}, &r.Settings)
	v.guessFloors()
	exact := middle(v.Run.Start)
	v.Run.Measure(func(yield func(*run.Frame) bool) {
		for i := range v.Run.Frames {
			v.explain(i, exact, jumped[i])
			if exact = v.Notes[i].Exact; !yield(&v.Run.Frames[i]) {
				return
			}
		}
	})
	v.Jumps = v.Run.JumpsWithKeys(v.Keys)
	return v
}

// Keys are those held in a frame.
func (v *Review) Keys(frame int) run.Keys { return v.Recording.Records[frame+1].Keys }

// Record is the number that a frame has in its demo.
func (v *Review) Record(frame int) int { return v.Recording.First + 1 + frame }

// Totals sums the budgets of the frames from one index up to another.
func (v *Review) Totals(from, to int) (t Totals) {
	for i := from; i < to; i++ {
		t.Add(&v.Run.Frames[i].Report.Budget)
		if t.Other += float64(v.Notes[i].Other); v.Notes[i].Unexplained {
			t.Unexplained++
		}
	}
	return t
}

// Totals add up to the change of speed over some frames.
type Totals struct {
	physics.Budget
	Other       float64 `json:"other"`
	Unexplained int     `json:"unexplained_frames"`
}

// Explained is the share of the frames that the physics accounts for.
func (v *Review) Explained() float64 {
	return 1 - float64(v.Totals(0, len(v.Notes)).Unexplained)/float64(len(v.Notes))
}

func usualMaxSpeed(r *dem.Recording) float64 {
	counts, usual := map[uint16]int{}, r.Records[0].MaxSpeed
	for i := range r.Records {
		speed := r.Records[i].MaxSpeed
		if counts[speed]++; counts[speed] > counts[usual] {
			usual = speed
		}
	}
	return float64(usual) / 10
}

// guessFloors gives each frame the ground that it is on, or in the air the ground
// that it will land on once the feet come down from above that.
func (v *Review) guessFloors() {
	records, frames := v.Recording.Records, v.Run.Frames
	groundOf := func(r *dem.Record) float64 {
		state := physics.State{Origin: r.Origin, Ducked: r.Ducked}
		return state.Feet() - run.RestingFeet
	}
	landing := groundOf(&records[len(records)-1])
	for i := len(frames) - 1; i >= 0; i-- {
		if records[i+1].OnGround {
			landing = groundOf(&records[i+1])
		}
		frames[i].Floor = landing
	}
	takeoff := groundOf(&records[0])
	for i := range frames {
		before := &records[i]
		if before.OnGround {
			takeoff = groundOf(before)
			frames[i].Floor = takeoff
		} else if !records[i+1].OnGround && (before.Velocity.Z > 0 || groundOf(before) < frames[i].Floor) {
			frames[i].Floor = min(takeoff, frames[i].Floor)
		}
	}
}

// Excerpt returns the frames from one index up to another as a recording that stands alone.
func (v *Review) Excerpt(from, to int) *dem.Recording {
	part := v.Recording.Excerpt(from, to+1)
	part.Records = slices.Clone(part.Records)
	start, state := &part.Records[0], v.Run.Before(from)
	start.FromServer, start.Stamina, start.Ducking, start.DuckTimer = true, int16(state.Stamina), state.Ducking, state.DuckTimer
	return part
}

// Stretch returns the frames between two moments as a run that a trace can hold.
func (v *Review) Stretch(fromMs, toMs float64) *run.Run {
	const pitDepth = 100
	from, to := v.Run.FrameAt(fromMs), v.Run.FrameAt(toMs)
	r := run.Run{Settings: v.Run.Settings, Start: v.Run.Start, Frames: slices.Clone(v.Run.Frames[from : to+1])}
	if from > 0 {
		r.Start = v.Notes[from-1].Exact
	}
	r.Start.Stamina = min(r.Start.Stamina, physics.JumpStamina)
	for i := range r.Frames {
		if v.Notes[from+i].OverPit {
			r.Frames[i].Floor -= pitDepth
		}
	}
	return &r
}
