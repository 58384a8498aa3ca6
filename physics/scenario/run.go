package scenario

import (
	"math"
	"strings"

	"fuser2/physics"
	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
	"fuser2/physics/run"
)

// Result is what a run gives. Speeds are horizontal. docs/command-line.md lists
// the fields of Summary and Hop, under their JSON names.
type Result struct {
	Scenario Scenario       `json:"-"`
	Summary  Summary        `json:"summary"`
	Hops     []Hop          `json:"hops"`
	Frames   []Frame        `json:"-"`
	World    *physics.World `json:"-"` // the blocks and the ceiling; nil for none
}

// AsRun returns the result as a run that stands alone, with no label. The two share their frames and hops.
func (r *Result) AsRun() *run.Run {
	alone := &run.Run{
		Settings: r.Scenario.Settings, World: r.World, Start: r.Scenario.Start(), Frames: r.Frames, Hops: r.Hops, Summary: r.Summary,
	}
	alone.MeasureRunUp()
	return alone
}

// Run simulates the scenario and keeps every frame.
func (s Scenario) Run() (Result, error) {
	return s.RunInto(nil)
}

// RunInto is Run, with the frames written over those of an earlier result.
func (s Scenario) RunInto(frames []Frame) (Result, error) {
	frames = frames[:0]
	result, err := s.play(&frames)
	result.Frames = frames
	return result, err
}

// Measure is Run without the frames, and quicker for it.
func (s Scenario) Measure() (Result, error) {
	return s.play(nil)
}

func (s Scenario) play(frames *[]Frame) (Result, error) {
	if err := s.validate(); err != nil {
		return Result{}, err
	}
	setup := s.setup()
	hops, summary, err := setup.Run(s.Moves(), frames)
	if err != nil {
		return Result{}, err
	}
	return Result{Scenario: s, World: setup.World(), Summary: summary, Hops: hops}, nil
}

// SafeRelease returns the earliest Release, in ms, with which every standup
// still lands ducked. Any later one works too, and so does 0.
func (s Scenario) SafeRelease() (int, error) {
	s.Release = 0
	result, err := s.Run()
	ms := 0
	for _, window := range result.AsRun().ReleaseWindows() {
		ms = max(ms, window.FromMs)
	}
	return ms, err
}

// NewChain returns a chain before its first hop, or an error if a field of the scenario is outside its range.
func NewChain(s Scenario) (Chain, error) {
	if err := s.validate(); err != nil {
		return Chain{}, err
	}
	return chain.New(s.setup(), nil), nil
}

// Cost guesses high at the time that a scenario takes to run, counted in plain frames.
func (s *Scenario) Cost() float64 {
	fall := func(depth float64) float64 {
		up := s.Settings.Launch()
		return (up + math.Sqrt(float64(up*up)+float64(2*s.Settings.Gravity*(physics.DuckLift+max(depth, 0))))) / s.Settings.Gravity
	}
	hops, seconds := s.Hops, (s.RunUp+s.Tail)/1000+fall(s.Drop)-fall(0)
	row := s.blocks()
	length := 0.0
	for _, block := range row {
		length, seconds = length+block.Length, seconds+fall(-block.Rise)-fall(0)
	}
	if strings.ContainsAny(s.Pattern, "ew") {
		seconds += 3 * length / s.Settings.MaxSpeed
	}
	pattern, _ := link.ParsePattern(s.Pattern)
	fog := s.Fog
	for _, move := range pattern {
		fog = max(fog, move.Fog)
	}
	if row != nil {
		hops = link.MaxMoves
		if s.Speed >= 100 && s.Interval == 0 && fog <= 3 { // each hop then covers at least a body's width
			hops = min(hops, len(row)+len(pattern)+int(length)/physics.BodyWidth)
		}
	}
	seconds += float64(float64(hops) * max(fall(-s.Rise)+float64(fog)/s.FPS, s.Interval/1000))
	return min(seconds*s.FPS/s.GameSpeed(), chain.MaxFrames) * s.CostOfAFrame()
}

// CostOfAFrame counts the trial flights behind each of a scenario's frames, and its boxes.
func (s *Scenario) CostOfAFrame() float64 {
	cost := 1.0
	if s.Air == AirHuman {
		cost = 2
	}
	if s.HoldsBack() {
		cost *= 6
	}
	if s.Course != "" || s.Headroom > 0 {
		cost *= 1.5
	}
	return cost
}
