// Package trace reads and writes traces: CSV files with the settings, the
// start and any boxes or map in comment lines, then a row for each command and the state after it.
package trace

import (
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

// Trace is what decides a run. Write computes its states.
type Trace struct {
	Settings physics.Settings
	Start    physics.State
	Rows     []Row
	World    *physics.World // nil for no boxes and no map
	// Map is the name of a file beside the trace, or empty. Read does not open it: set World to what package bsp makes of it.
	Map string
}

// Row is one command.
type Row struct {
	Command physics.Command
	Pitch   float32 // degrees; it matters only on a ladder or in water
	Up      float32 // units/s; it matters only in water
	Floor   float64 // units; −Inf in every row of a trace with no floor. A map takes its place

	// The rest is for a demo, whose map is not known.
	AtEdge      bool           // a drop lies just ahead, so the ground has edge friction
	WeaponSpeed float64        // units/s, in place of the settings' MaxSpeed unless it is 0
	Recorded    *physics.State // unless nil, what the frame ends in: a wall or the like had a part in it
}

var gameNames = []string{physics.CounterStrike: "cs", physics.HalfLife: "hl"}

// A field is one key of a comment line. Reading and writing share these lists.
type field[T any] struct {
	key   string
	value *T
}

func settingNumbers(s *physics.Settings) []field[float64] {
	return []field[float64]{
		{"gravity", &s.Gravity}, {"maxspeed", &s.MaxSpeed}, {"accelerate", &s.Accelerate},
		{"airaccelerate", &s.AirAccelerate}, {"friction", &s.Friction}, {"stopspeed", &s.StopSpeed},
		{"maxvelocity", &s.MaxVelocity}, {"restorerate", &s.RestoreRate},
		{"edgefriction", &s.EdgeFriction}, {"stepsize", &s.StepSize}, {"jumpheight", &s.JumpHeight},
	}
}

// zeroStandsFor gives the value that is meant by a 0 in some fields of physics.Settings. A file names those only if they are not 0.
var zeroStandsFor = map[string]float64{
	"restorerate":  0,
	"edgefriction": physics.DefaultEdgeFriction,
	"stepsize":     physics.DefaultStepSize,
	"jumpheight":   physics.DefaultJumpHeight,
}

func settingSwitches(s *physics.Settings) []field[bool] {
	return []field[bool]{
		{"cap", &s.Cap}, {"penalty", &s.Penalty}, {"autohop", &s.AutoHop}, {"unduck", &s.Unduck}, {"falldamage_off", &s.FallDamageOff},
	}
}

func stateNumbers(s *physics.State) []field[float32] {
	return []field[float32]{
		{"x", &s.Origin.X}, {"y", &s.Origin.Y}, {"z", &s.Origin.Z},
		{"vx", &s.Velocity.X}, {"vy", &s.Velocity.Y}, {"vz", &s.Velocity.Z}, {"stamina", &s.Stamina},
	}
}

// FromResult returns the trace of a result that kept its frames.
func FromResult(result *scenario.Result) Trace { return FromRun(result.AsRun()) }

// FromRun returns the trace of a run that kept its frames.
func FromRun(r *run.Run) Trace {
	t := Trace{Settings: r.Settings, World: r.World, Start: r.Start, Rows: make([]Row, len(r.Frames))}
	for i := range r.Frames {
		t.Rows[i] = Row{Command: r.Frames[i].Command, Floor: r.Frames[i].Floor}
	}
	return t
}

// Measure replays the trace, and returns its hops and summary without its frames.
func (t *Trace) Measure(label string) run.Run {
	r := run.Run{Label: label, Settings: t.Settings, World: t.World, Start: t.Start}
	r.Measure(func(yield func(*run.Frame) bool) {
		p := physics.Player{Settings: t.Settings, World: t.World, State: t.Start}
		var frame run.Frame
		for _, row := range t.Rows {
			row.Step(&p)
			frame = run.Frame{Command: row.Command, State: p.State, Report: p.Report, Floor: p.Floor}
			if !yield(&frame) {
				return
			}
		}
	})
	return r
}
