package scenario

import (
	"math"

	"fuser2/physics"
)

// Chain is a run in progress, made a hop at a time: Fly, then Wait. Copy it to
// try different ways to go on, as a search does.
type Chain struct {
	scenario *Scenario
	player   physics.Player
	clock    clock
	frames   *[]Frame // nil when frames are not kept

	frameCount int
	gameMs     int
	minSpeed   float64
	syncCredit float64 // percent of a strafing frame saved up

	hop       Hop
	technique Technique
	elapsedMs int     // since the hop's take-off
	keepDuck  bool    // the key has been down since the hop before
	holdSpeed float64 // units/s that air strafing stops at
}

// End stands for the technique after the last hop.
const End Technique = 0

// Following returns the technique after step i, or End.
func Following(steps []Step, i int) Technique {
	if i+1 == len(steps) {
		return End
	}
	return steps[i+1].Technique
}

// NewChain returns a chain before its first hop, or an error if a field of the
// scenario is outside its range.
func NewChain(s Scenario) (Chain, error) {
	if err := s.validate(); err != nil {
		return Chain{}, err
	}
	return Chain{
		scenario: &s,
		player:   physics.Player{Settings: s.Settings, State: s.Start()},
		clock:    newClock(s.FPS, s.OldEngine),
		minSpeed: math.Inf(1),
	}, nil
}

// Hop describes the latest hop so far.
func (c *Chain) Hop() Hop {
	return c.hop
}

// Stopped reports whether the run cannot go on: a hop fell short, or it is too long.
func (c *Chain) Stopped() bool {
	return c.hop.FellShort || c.tooLong()
}

func (c *Chain) tooLong() bool {
	return c.frameCount > maxFrames
}

// Summary describes the run so far. Its only error is ErrTooLong.
func (c *Chain) Summary() (Summary, error) {
	if c.tooLong() {
		return Summary{}, ErrTooLong
	}
	state := &c.player.State
	distance := horizontalDistance(physics.Vector{}, state.Origin)
	return Summary{
		Frames: c.frameCount, GameMs: c.gameMs,
		Distance: distance, AverageSpeed: distance * 1000 / float64(max(c.gameMs, 1)),
		FinalSpeed: state.Speed(), MinSpeed: min(c.minSpeed, state.Speed()), FinalStamina: float64(state.Stamina),
	}, nil
}

// keys are the buttons of one frame.
type keys struct{ jump, duck bool }

// frame steers and runs one frame, and books it to the current hop.
func (c *Chain) frame(pressed keys, how steering) {
	p := &c.player
	msec := c.clock.nextMs()
	var forward float32
	if how != noKeys {
		forward = float32(int(p.Settings.MaxSpeed))
	}
	// Built in place: copying a struct just written field by field stalls the processor.
	p.Begin(physics.Command{Msec: msec, Jump: pressed.jump, Duck: pressed.duck, Forward: forward})
	var x, y float64
	if how != noKeys {
		x, y = c.aim(how)
	}
	yaw := p.Finish(x, y)

	c.frameCount++
	c.gameMs += int(msec)
	c.elapsedMs += int(msec)
	c.hop.Budget.Add(&p.Report.Budget)
	c.hop.EndSpeed = p.State.Speed()
	if c.hop.EndSpeed < c.minSpeed {
		c.minSpeed = c.hop.EndSpeed
	}
	if c.frames != nil {
		c.keepFrame(physics.Command{Msec: msec, Jump: pressed.jump, Duck: pressed.duck, Forward: forward, Yaw: yaw})
	}
}

func (c *Chain) keepFrame(cmd physics.Command) {
	p := &c.player
	*c.frames = append(*c.frames, Frame{
		Command: cmd, State: p.State, Report: p.Report, Floor: p.Floor,
		EndMs: int32(c.gameMs), Hop: int32(c.hop.Number),
	})
}

// trial returns a copy whose frames are not kept.
func (c *Chain) trial() Chain {
	trial := *c
	trial.frames = nil
	return trial
}

func horizontalDistance(from, to physics.Vector) float64 {
	x, y := float64(to.X)-float64(from.X), float64(to.Y)-float64(from.Y)
	return math.Sqrt(float64(x*x) + float64(y*y))
}
