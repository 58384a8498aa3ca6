// Package chain plays a plan of hops: a pilot makes the commands, the physics
// runs them over a floor that rises with each hop, and a meter reads the frames.
package chain

import (
	"errors"
	"math"

	"fuser2/internal/run"
	"fuser2/internal/strategy"
	"fuser2/physics"
)

const maxFrames = 200_000

// ErrTooLong refuses a run of more than 200,000 frames.
var ErrTooLong = errors.New("this run is longer than the limit of 200,000 frames: " +
	"use fewer hops, a lower fps or a shorter jump interval")

// Plan is all that decides a chain, but for its moves.
type Plan struct {
	Settings physics.Settings
	Start    physics.State
	Style    strategy.Style
	Rise     float64 // units from each take-off up to its landing
	Tail     float64 // ms after the last landing
}

// Chain is a run in progress, made a hop at a time: Fly, then Wait. Copy it to
// try different ways to go on.
type Chain struct {
	plan   *Plan
	player physics.Player
	pilot  strategy.Pilot
	meter  run.Meter
	floor  risingFloor
	frames *[]run.Frame // nil when frames are not kept
}

// New returns a chain before its first hop.
func New(plan *Plan) Chain {
	return Chain{
		plan:   plan,
		player: physics.Player{Settings: plan.Settings, State: plan.Start},
		pilot:  strategy.NewPilot(&plan.Style),
		meter:  run.NewMeter(&plan.Settings, plan.Start),
	}
}

// Run makes the moves. Unless frames is nil, it appends every frame to them.
func (p *Plan) Run(moves strategy.Pattern, frames *[]run.Frame) (hops []run.Hop, summary run.Summary, err error) {
	c := New(p)
	c.frames, hops = frames, make([]run.Hop, 0, len(moves))
	for i := 0; i < len(moves) && !c.Stopped(); i++ {
		c.Fly(moves[i], moves.After(i))
		c.Wait(moves[i], moves.After(i))
		hops = append(hops, c.meter.Hop)
	}
	summary, err = c.Summary()
	return hops, summary, err
}

// Fly makes the next hop, from its take-off to its landing. Only strafing under
// the cap looks at the move's Fog and at next, to know how fast it may get.
func (c *Chain) Fly(move strategy.Move, next strategy.Technique) {
	c.pilot.HoldSpeed = math.Inf(1)
	if c.plan.Style.Air == strategy.FastestToHold && c.plan.Settings.Cap && next != strategy.End && next != strategy.DoubleDuck {
		c.pilot.HoldSpeed = c.speedUnderCap(move, next)
	}
	c.takeOff(move.Technique)
	c.comeDown()

	hop := &c.meter.Hop
	hop.DuckTooLate = move.Technique.Ducks() && !hop.LandDucked && !hop.ReleasedEarly
	hop.FellShort, hop.ShortBy = c.floor.missed()
}

// Wait runs the frames from a landing up to the next hop, or the tail if next
// is End. It does nothing once the chain has stopped.
func (c *Chain) Wait(made strategy.Move, next strategy.Technique) {
	c.pilot.Land(&c.player.State, next)
	if next == strategy.End {
		for landedMs := c.meter.GameMs; float64(c.meter.GameMs-landedMs) < c.plan.Tail && !c.Stopped(); {
			c.frame()
		}
		return
	}
	for !c.Stopped() && !c.pilot.Ready(&c.player, made, next) {
		c.frame()
	}
}

// Hop describes the latest hop so far.
func (c *Chain) Hop() run.Hop {
	return c.meter.Hop
}

// Stopped reports whether the run cannot go on: a hop fell short, or it is too long.
func (c *Chain) Stopped() bool {
	return c.meter.Hop.FellShort || c.tooLong()
}

// Summary describes the run so far. Its only error is ErrTooLong.
func (c *Chain) Summary() (run.Summary, error) {
	if c.tooLong() {
		return run.Summary{}, ErrTooLong
	}
	return c.meter.Summary(&c.player.State), nil
}

func (c *Chain) tooLong() bool {
	return c.meter.Frames > maxFrames
}

func (c *Chain) airborne() bool {
	return !c.player.State.OnGround && !c.tooLong()
}

func (c *Chain) takeOff(technique strategy.Technique) {
	c.floor = riseFrom(c.player.Floor, c.plan.Rise)
	c.meter.BeginHop(&c.player.State)
	c.meter.Hop.Technique = technique.Letter()
	for c.pilot.Start(technique); c.pilot.TakingOff(); {
		c.frame()
	}
}

func (c *Chain) comeDown() {
	for c.airborne() {
		c.floor.follow(&c.player)
		c.frame()
	}
}

func (c *Chain) frame() {
	p := &c.player
	msec, keys := c.pilot.Next(p)
	p.Begin(physics.Command{Msec: msec, Jump: keys.Jump, Duck: keys.Duck, Forward: keys.Forward, Side: keys.Side})
	yaw := p.Finish(c.pilot.Aim(p))
	c.meter.Add(msec, &p.State, &p.Report)
	if c.frames != nil {
		c.keepFrame(physics.Command{Msec: msec, Jump: keys.Jump, Duck: keys.Duck, Forward: keys.Forward, Side: keys.Side, Yaw: yaw})
	}
}

func (c *Chain) keepFrame(cmd physics.Command) {
	p := &c.player
	*c.frames = append(*c.frames, run.Frame{
		Command: cmd, State: p.State, Report: p.Report, Floor: p.Floor,
		EndMs: int32(c.meter.GameMs), Hop: int32(c.meter.Hop.Number),
	})
}

// trial returns a copy whose frames are not kept.
func (c *Chain) trial() Chain {
	trial := *c
	trial.frames = nil
	return trial
}
