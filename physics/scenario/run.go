package scenario

import (
	"errors"
	"slices"

	"fuser2/physics"
)

// maxFrames is the longest run.
const maxFrames = 200_000

// ErrTooLong refuses a run of more than 200,000 frames.
var ErrTooLong = errors.New("this run is longer than the limit of 200,000 frames: " +
	"use fewer hops, a lower fps or a shorter jump interval")

// Run simulates the scenario and keeps every frame.
func (s Scenario) Run() (Result, error) {
	return s.RunInto(nil)
}

// RunInto is Run, with the frames written over those of an earlier result.
func (s Scenario) RunInto(frames []Frame) (Result, error) {
	frames = frames[:0]
	result, err := s.run(&frames)
	result.Frames = frames
	return result, err
}

// Measure is Run without the frames, and quicker for it.
func (s Scenario) Measure() (Result, error) {
	return s.run(nil)
}

func (s Scenario) run(frames *[]Frame) (Result, error) {
	chain, err := NewChain(s)
	if err != nil {
		return Result{}, err
	}
	chain.frames = frames
	steps := s.Steps()
	hops := make([]Hop, 0, len(steps))
	for i, step := range steps {
		next := Following(steps, i)
		chain.Fly(step, next)
		chain.Wait(step, next)
		hops = append(hops, chain.hop)
		if chain.Stopped() {
			break
		}
	}
	summary, err := chain.Summary()
	if err != nil {
		return Result{}, err
	}
	return Result{Scenario: s, Summary: summary, Hops: hops}, nil
}

// Start is the state before the first frame.
func (s *Scenario) Start() physics.State {
	state := physics.Standing(0)
	state.Velocity.X = float32(s.Speed)
	if s.Settings.HasStamina() {
		state.Stamina = float32(s.Stamina)
	}
	return state
}

// SafeRelease returns the earliest Release, in ms, with which every standup
// still lands ducked. Any later one works too, and so does 0.
func (s Scenario) SafeRelease() (int, error) {
	s.Release = 0
	result, err := s.Measure()
	if err != nil {
		return 0, err
	}
	latest := slices.MaxFunc(result.Hops, func(a, b Hop) int { return a.safeReleaseMs - b.safeReleaseMs })
	return latest.safeReleaseMs, nil
}
