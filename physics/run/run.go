// Package run is what charts, tables and exports read: settings, a start and frames, wherever they came from,
// the hops that one meter finds in them, and their jumps as server plugins measure them.
package run

import (
	"slices"
	"sort"

	"fuser2/physics"
)

// Run is a player's way through a world. Speeds are horizontal.
type Run struct {
	Label        string // tells it from the runs beside it: "standup", "250 fps"
	Settings     physics.Settings
	World        *physics.World
	Start        physics.State
	FloorGuessed bool    // the frames come from a demo, and their Floor is a guess
	Frames       []Frame // nil if the run was only measured
	Outline      []Frame // of Frames, for a long run; else nil
	RunUp        *Hop    // the frames before the first hop, if there are any; only its speeds and Budget are set
	Hops         []Hop
	Summary      Summary
}

// Frame is one command and what came of it.
type Frame struct {
	Command physics.Command
	State   physics.State // after the command
	Report  physics.Report
	Floor   float64 // units
	EndMs   int32   // game time after the command
	Hop     int32   // from 1; 0 before the first
}

// Summary describes a whole run.
type Summary struct {
	Frames       int     `json:"frames"`
	GameMs       int     `json:"game_ms"`
	Distance     float64 `json:"distance"`      // units from start to end, in a straight line
	AverageSpeed float64 `json:"average_speed"` // units/s: the distance over the time
	FinalSpeed   float64 `json:"final_speed"`   // units/s
	MinSpeed     float64 `json:"min_speed"`     // units/s, over the ends of all frames
	FinalStamina float64 `json:"final_stamina"` // ms
}

// StartMs is the game time before the command.
func (f *Frame) StartMs() int {
	return int(f.EndMs) - int(f.Command.Msec)
}

// Before is the state that a frame starts in.
func (r *Run) Before(frame int) *physics.State {
	if frame == 0 {
		return &r.Start
	}
	return &r.Frames[frame-1].State
}

// FrameAt is the index of the frame that a moment of game time is in, or of the last.
func (r *Run) FrameAt(ms float64) int {
	return sort.Search(len(r.Frames)-1, func(i int) bool { return float64(r.Frames[i].EndMs) >= ms })
}

// LowestSpeed is Summary.MinSpeed with the start counted too, as a chart shows it.
func (r *Run) LowestSpeed() float64 { return min(r.Summary.MinSpeed, r.Start.Speed()) }

// LastHop is for a run that has hops.
func (r *Run) LastHop() *Hop {
	return &r.Hops[len(r.Hops)-1]
}

// FullHealth is what a player starts with, and falls take from.
const FullHealth = 100.0

// Failure returns the hop whose landing kills a player who began in full
// health, or else the hop that fell short, or nil.
func (r *Run) Failure() (hop *Hop, fatal bool) {
	health := FullHealth
	for i := range r.Hops {
		hop := &r.Hops[i]
		health -= hop.FallDamage
		if health <= 0 || hop.FellShort {
			return hop, health <= 0 && hop.Miss == ""
		}
	}
	return nil, false
}

// Letter names the run at an index: A, B, C.
func Letter(index int) string {
	return string(rune('A' + index))
}

// RestingFeet is the hair's breadth between a standing player and the floor.
var RestingFeet = func() float64 { s := physics.Standing(0); return s.Feet() }()

// Comeback is how a player who holds forward on a wide floor gets going again after a landing.
type Comeback struct {
	Speed  float64 `json:"speed"`  // units/s that count as back: 98% of the max speed
	Ms     int     `json:"ms"`     // from the landing until speed stays at that; −1 if that takes over 10 s
	Lowest float64 `json:"lowest"` // units/s
}

// OutlineStride is the number of frames of which an outline keeps the extremes.
const OutlineStride = 64

// Outline returns the frames that a chart of a long stretch needs: those on both
// sides of every event, and in each stride those with the least and the greatest of each quantity.
func Outline(frames []Frame) (outline []Frame) {
	const quantities = 4
	for from := 0; from < len(frames); from += OutlineStride {
		var low, high [quantities]float64
		var extremes [2 * quantities]int
		var kept []int
		for i := from; i < min(from+OutlineStride, len(frames)); i++ {
			s := &frames[i].State
			for q, value := range [quantities]float64{float64(s.Stamina), s.Speed(), float64(s.Velocity.Z), s.Feet()} {
				if value < low[q] || i == from {
					low[q], extremes[q] = value, i
				}
				if value > high[q] || i == from {
					high[q], extremes[quantities+q] = value, i
				}
			}
			if i == 0 || i == len(frames)-1 || differ(&frames[i-1], &frames[i]) || differ(&frames[i], &frames[i+1]) {
				kept = append(kept, i)
			}
		}
		kept = append(kept, extremes[:]...)
		slices.Sort(kept)
		for _, i := range slices.Compact(kept) {
			outline = append(outline, frames[i])
		}
	}
	return outline
}

func differ(a, b *Frame) bool {
	takesOff := b.Report.Jumped || b.Report.DoubleDucked
	return takesOff || a.Report.Walked != b.Report.Walked || a.State.Ducked != b.State.Ducked || a.Floor != b.Floor
}
