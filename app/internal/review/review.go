// Package review steps a recording through the physics, to find its jumps and where its speed went. The states that it
// shows stay the recorded ones. One jump can be cut out as a clip, replayed with a change, or fitted with a human strafer.
package review

import (
	"fuser2/app/internal/dem"
	"fuser2/app/internal/survey"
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
	Map       *Map   // nil for none
	Clock     Clock

	gaps  map[int]*survey.Gap // by a jump's frame
	found *findings           // of a link that was made with a map
}

// Note is what it took to explain a frame, and what is left.
type Note struct {
	Exact        physics.State // the recorded state, with the digits that stepping can give back
	Other        float32       // units/s of the change in speed that the budget does not hold
	Unexplained  bool          // as by a plugin, a wall with no map, or missing commands; its change is Other, unless Met names it
	Teleports    bool
	AtEdge       bool // it had edge friction
	OverPit      bool // there was no floor where its Floor says
	ReachesFloor bool // there was none as it began, but there was after its move

	Met    physics.Feature // of the map; its change of speed is in the budget's Collision
	OffMap bool            // it is explained only by guessed ground, though there is a map

	way     mapWay
	carried physics.MapState // after the frame
}

// Of reviews a recording, and notes in its Settings what the jumps show of the server.
// Of a rebuilt one it keeps a checked copy.
func Of(r *dem.Recording) *Review { return OnMap(r, nil) }

// review takes a map, or nil. For an excerpt on a map, start is the note of the frame before it.
func review(r *dem.Recording, m *Map, start *Note) *Review {
	if !r.Complete {
		mendDuckFlags(r)
	}
	jumped := findTakeoffs(r)
	v := &Review{Recording: r, Map: m, Notes: make([]Note, len(jumped))}
	v.Run = run.Run{Label: words.Say("recap.recorded"), Settings: r.Settings, FloorGuessed: true, Frames: make([]run.Frame, len(jumped))}
	if r.Simulated {
		v.Run.Label = words.Say("recap.simulated")
	}
	v.Run.Settings.MaxSpeed = usualMaxSpeed(r)
	v.Run.Start = recordedState(&r.Records[0], physics.State{}, &r.Settings)
	v.guessFloors(jumped)
	if start == nil {
		start = &Note{Exact: guessUncut(v.Run.Start)}
	}
	if m != nil {
		v.Run.World = m.World()
	}
	before := start
	v.Run.Measure(func(yield func(*run.Frame) bool) {
		for i := range v.Run.Frames {
			v.explain(i, before, jumped[i])
			before = &v.Notes[i]
			if !yield(&v.Run.Frames[i]) {
				return
			}
		}
	})
	v.measureJumps()
	if m != nil {
		v.measureGaps()
	}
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

// Record is the number that a frame has in its demo. Frames that were rebuilt share one.
func (v *Review) Record(frame int) int { return v.Recording.Number(frame + 1) }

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
