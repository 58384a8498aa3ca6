package scenario

import "fuser2/physics/internal/chain"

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
