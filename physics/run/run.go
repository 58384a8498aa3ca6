// Package run is what charts, tables and exports read: settings, a start and frames, wherever they came from,
// the hops that one meter finds in them, and their jumps as server plugins measure them.
package run

import (
	"sort"

	"fuser2/physics"
)

// Run is a player's way through a world. Speeds are horizontal.
type Run struct {
	Label        string // tells it from the runs beside it: "standup", "250 fps"
	Settings     physics.Settings
	World        *physics.World
	Start        physics.State
	FloorGuessed bool    // the frames come from a map that is not known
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
