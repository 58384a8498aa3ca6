// Package review steps a recording through the physics, to find its jumps and where its speed went. The states that it
// shows stay the recorded ones. One jump can be cut out as a clip, replayed with a change, or fitted with a human strafer.
package review

import (
	"fuser2/app/internal/dem"
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/words"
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
	Teleports    bool
	AtEdge       bool // it had edge friction
	OverPit      bool // there was no floor where its Floor says
	ReachesFloor bool // there was none as it began, but there was after its move
}

// Of reviews a recording, and notes in its Settings what the jumps show of the server.
func Of(r *dem.Recording) *Review {
	if !r.Complete {
		mendDuckFlags(r)
	}
	jumped := findTakeoffs(r)
	v := &Review{Recording: r, Notes: make([]Note, len(jumped))}
	v.Run = run.Run{Label: words.Say("recap.recorded"), Settings: r.Settings, FloorGuessed: true, Frames: make([]run.Frame, len(jumped))}
	if r.Simulated {
		v.Run.Label = words.Say("recap.simulated")
	}
	v.Run.Settings.MaxSpeed = usualMaxSpeed(r)
	v.Run.Start = recordedState(&r.Records[0], physics.State{}, &r.Settings)
	v.guessFloors(jumped)
	exact := guessUncut(v.Run.Start)
	v.Run.Measure(func(yield func(*run.Frame) bool) {
		for i := range v.Run.Frames {
			v.explain(i, exact, jumped[i])
			exact = v.Notes[i].Exact
			if !yield(&v.Run.Frames[i]) {
				return
			}
		}
	})
	v.measureJumps()
	return v
}

// Game is as a link spells it.
func (v *Review) Game() string {
	if v.Run.Settings.Game == physics.HalfLife {
		return "hl"
	}
	return "cs"
}

func (v *Review) Keys(frame int) run.Keys { return v.Recording.Records[frame+1].Keys }

// Record is the number that a frame has in its demo.
func (v *Review) Record(frame int) int { return v.Recording.First + 1 + frame }

// Totals sums the budgets of the frames from one index up to another.
func (v *Review) Totals(from, to int) (t Totals) {
	for i := from; i < to; i++ {
		t.Add(&v.Run.Frames[i].Report.Budget)
		t.Other += float64(v.Notes[i].Other)
		if v.Notes[i].Unexplained {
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

// Touched reports whether a jump met something that a demo does not show, such as a wall. Only a complete recording can tell.
func (v *Review) Touched(j *run.Jump) bool {
	return v.Recording.Complete && v.Totals(j.Frame, j.Last+1).Unexplained > 0
}

func usualMaxSpeed(r *dem.Recording) float64 {
	counts, usual := map[uint16]int{}, r.Records[0].MaxSpeed
	for i := range r.Records {
		speed := r.Records[i].MaxSpeed
		counts[speed]++
		if counts[speed] > counts[usual] {
			usual = speed
		}
	}
	return float64(usual) / 10
}
