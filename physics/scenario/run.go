package scenario

import (
	"fuser2/internal/chain"
	"fuser2/internal/course"
	"fuser2/internal/run"
	"fuser2/internal/strategy"
	"fuser2/physics"
)

// ErrTooLong refuses a run of more than 200,000 frames.
var ErrTooLong = chain.ErrTooLong

// Run simulates the scenario and keeps every frame.
func (s Scenario) Run() (Result, error) {
	return s.RunInto(nil)
}

// RunInto is Run, with the frames written over those of an earlier result.
func (s Scenario) RunInto(frames []Frame) (Result, error) {
	kept := run.Recast[run.Frame](frames[:0])
	result, err := s.run(&kept)
	result.Frames = run.Recast[Frame](kept)
	return result, err
}

// Measure is Run without the frames, and quicker for it.
func (s Scenario) Measure() (Result, error) {
	return s.run(nil)
}

func (s Scenario) run(frames *[]run.Frame) (Result, error) {
	if err := s.validate(); err != nil {
		return Result{}, err
	}
	plan := s.plan()
	hops, summary, err := plan.Run(s.moves(), frames)
	if err != nil {
		return Result{}, err
	}
	return Result{Scenario: s, World: plan.World(), Summary: Summary(summary), Hops: mapped(hops, func(h run.Hop) Hop { return Hop(h) })}, nil
}

// Start is the state before the first frame.
func (s *Scenario) Start() physics.State {
	state := physics.Standing(0)
	if state.Velocity.X = float32(s.Speed); s.Air == AirHuman && s.RunUp == 0 {
		x, y := new(s.hand()).TakeOff()
		state.Velocity.X, state.Velocity.Y = float32(s.Speed*x), float32(s.Speed*y)+0
	}
	if s.Settings.HasStamina() {
		state.Stamina = float32(s.Stamina)
	}
	return state
}

// SafeRelease returns the earliest Release, in ms, with which every standup
// still lands ducked. Any later one works too, and so does 0.
func (s Scenario) SafeRelease() (int, error) {
	s.Release = 0
	result, err := s.Run()
	r, ms := result.inner(), 0
	for _, window := range r.ReleaseWindows() {
		ms = max(ms, window.FromMs)
	}
	return ms, err
}

// GameSpeed is game time over real time: 1, or less on an old engine at a frame
// rate that does not divide 1000.
func (s *Scenario) GameSpeed() float64 {
	return (&strategy.Style{FPS: s.FPS, OldEngine: s.OldEngine}).GameSpeed()
}

var (
	airSteering    = []strategy.Steering{AirNone: strategy.NoKeys, AirBest: strategy.Fastest, AirCap: strategy.Fastest, AirHuman: strategy.ByHand}
	groundSteering = []strategy.Steering{GroundNone: strategy.NoKeys, GroundRun: strategy.StraightOn, GroundBest: strategy.Fastest}
)

// plan takes a valid scenario.
func (s *Scenario) plan() *chain.Plan {
	plan := chain.Plan{
		Settings: s.Settings, Start: s.Start(), RunUp: s.RunUp, Tail: s.Tail, Rise: s.Rise, Drop: s.Drop,
		Style: strategy.Style{
			FPS: s.FPS, OldEngine: s.OldEngine, Interval: s.Interval, Duck: s.Duck, Release: s.Release, Fog: s.Fog,
			Air: airSteering[s.Air], Ground: groundSteering[s.Ground], Sync: s.Sync, UnderCap: s.Air == AirCap,
		},
	}
	if style := &plan.Style; s.Air == AirHuman {
		style.Sync, style.UnderCap, style.Hand = 100, s.Ease, s.hand()
	}
	if row := s.row(); row != nil || s.Headroom > 0 {
		plan.Build(row, defaulted{&s.Pit, defaultPit}.get(), s.Headroom, s.moves())
	}
	return &plan
}

func (s *Scenario) row() course.Row {
	row, _ := course.Parse(s.Course)
	return row
}

func (s *Scenario) hand() strategy.Hand {
	return strategy.Hand{
		Strafes: int(defaulted{&s.Strafes, defaultStrafes}.get()), Turn: defaulted{&s.Turn, defaultTurn}.get(), Switch: defaulted{&s.Switch, defaultSwitch}.get(),
	}
}
