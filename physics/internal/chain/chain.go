// Package chain plays hops one after another: a pilot makes the commands, the physics runs them over
// a floor that rises with each hop or over a course, and a meter reads the frames.
package chain

import (
	"math"

	"fuser2/physics"
	"fuser2/physics/internal/pilot"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// MaxFrames is the length at which a run is given up.
const MaxFrames = 200_000

// ErrTooLong refuses a run of more than 200,000 frames.
var ErrTooLong = words.Error("run.too-long", "frames", MaxFrames)

// Chain is a run in progress, made a hop at a time: Fly, then Wait. Copy it to
// try different ways to go on.
type Chain struct {
	setup  *Setup
	player physics.Player
	pilot  pilot.Pilot
	meter  run.Meter
	frames *[]run.Frame // nil when frames are not kept

	rise  float64 // units, of the next landing over a floor
	floor risingFloor

	seeksJumpbug bool // in the flight in progress

	site  *Site // nil over a floor
	block int
	ended bool // the tail on the last block is over
}

// New returns a chain after its run-up, before its first hop. Unless frames is nil, it appends every frame to them.
func New(setup *Setup, frames *[]run.Frame) Chain {
	c := Chain{
		setup: setup, frames: frames, rise: setup.Rise - setup.Drop, site: setup.site,
		player: physics.Player{Settings: setup.Settings, State: setup.Start, World: setup.World()},
		pilot:  pilot.New(&setup.Style),
		meter:  run.NewMeter(&setup.Settings, setup.Start),
	}
	if c.site != nil {
		c.player.Floor = c.site.Pit
	}
	c.pilot.BeginRunUp()
	for float64(c.meter.GameMs) < setup.RunUp {
		c.frame()
	}
	c.pilot.EndRunUp(&c.player.State)
	return c
}

// Fly makes the next hop, from its take-off to its landing. Only strafing under
// the cap looks at the move's Fog and at next, to know how fast it may get.
func (c *Chain) Fly(move link.Move, next link.Technique) {
	hop := &c.meter.Hop
	c.launch(move, next)
	c.seeksJumpbug = move.Fog == link.Jumpbug && next.Jumps()
	if c.site != nil {
		c.flyOverBlocks()
	} else {
		c.comeDown()
		hop.FellShort, hop.ShortBy = c.floor.missed()
	}
	hop.DuckTooLate = move.Ducks() && hop.AirFrames > 0 && !hop.LandDucked && !hop.ReleasedEarly
	hop.MissedJumpbug = c.seeksJumpbug && c.player.State.OnGround && !hop.FellShort && !c.finished()
	c.seeksJumpbug = false
}

// Wait runs the frames from a landing up to the next hop, or the tail if next
// is End. It does nothing once the chain has stopped.
func (c *Chain) Wait(made link.Move, next link.Technique) {
	if !c.player.State.OnGround { // the next hop is a jumpbug, or the run is too long
		c.pilot.Land(&c.player.State, link.End)
		return
	}
	c.pilot.Land(&c.player.State, next)
	switch {
	case c.Stopped():
	case c.site != nil:
		c.waitOnBlocks(made, next)
	case next == link.End:
		c.runTail()
	default:
		for !c.Stopped() && !c.pilot.Ready(&c.player, made, next) {
			c.frame()
		}
	}
}

// runTail runs the frames after the last landing, on a course only as far as the last block goes.
func (c *Chain) runTail() {
	landedMs := c.meter.GameMs
	for float64(c.meter.GameMs-landedMs) < c.setup.Tail && !c.tooLong() && (c.site == nil || c.staysOn()) {
		c.frame()
	}
}

// Play makes move i of a pattern: Fly, then Wait. It is no method, since package scenario makes those public.
func Play(c *Chain, moves link.Pattern, i int) {
	c.Fly(moves[i], moves.After(i))
	c.Wait(moves[i], moves.After(i))
}

// SiteOf returns the course that a chain is on, or nil. Like Play, it is no method.
func SiteOf(c *Chain) *Site { return c.site }

// State is the player's after the last frame.
func (c *Chain) State() physics.State { return c.player.State }

// Hop describes the latest hop so far.
func (c *Chain) Hop() run.Hop {
	return c.meter.Hop
}

// Stopped reports whether the run cannot go on: a hop missed, the course is done, or it is too long.
func (c *Chain) Stopped() bool {
	return c.meter.Hop.FellShort || c.ended || c.tooLong()
}

// Summary describes the run so far. Its only error is ErrTooLong.
func (c *Chain) Summary() (run.Summary, error) {
	if c.tooLong() {
		return run.Summary{}, ErrTooLong
	}
	return c.meter.Summary(&c.player.State), nil
}

func (c *Chain) tooLong() bool {
	return c.meter.Frames > MaxFrames
}

func (c *Chain) airborne() bool {
	return !c.player.State.OnGround && !c.tooLong()
}

func (c *Chain) launch(move link.Move, next link.Technique) {
	c.hold(move, c.after(move, next))
	c.takeOff(move)
}

// after is next, or End if the move is meant for a course's last block.
func (c *Chain) after(move link.Move, next link.Technique) link.Technique {
	if c.site != nil && c.aimedAt(move.Technique) == c.site.Last() {
		return link.End
	}
	return next
}

// hold decides how fast the coming hop may get.
func (c *Chain) hold(move link.Move, next link.Technique) {
	c.pilot.HoldSpeed = math.Inf(1)
	switch style := &c.setup.Style; {
	case move.UpTo > 0:
		c.pilot.HoldSpeed = float64(move.UpTo)
	case !style.UnderCap || !c.setup.Settings.Cap || next == link.End:
	case next.Jumps():
		open := c.withWideLanding(move.Technique)
		c.pilot.HoldSpeed = open.speedUnderCap(move, next)
	case style.Hand.HasSync: // it also thinks of a jump that comes later
		c.pilot.HoldSpeed = c.setup.Settings.CapLimit()
	}
}

func (c *Chain) takeOff(move link.Move) {
	c.brief(move)
	c.leaveGround(move.Technique)
}

// brief tells the pilot of the coming hop.
func (c *Chain) brief(move link.Move) {
	c.pilot.Start(move)
	if c.setup.Style.Air == pilot.ByHand {
		c.pilot.Foresee(&c.player.State, c.flightMs(move))
	}
}

// coastOff takes off with no strafing, for a trial in which that makes no difference.
func (c *Chain) coastOff(move link.Move) {
	c.pilot.Start(move)
	c.pilot.Coast()
	c.leaveGround(move.Technique)
}

func (c *Chain) leaveGround(technique link.Technique) {
	c.beginHop(technique)
	for c.pilot.TakingOff() {
		c.frame()
	}
}

func (c *Chain) beginHop(technique link.Technique) {
	c.floor = risingFloor{landing: c.player.Floor + c.rise, moved: c.rise == 0, highestFeet: c.player.Floor}
	c.rise = c.setup.Rise
	c.meter.BeginHop(&c.player.State)
	c.meter.Hop.Technique = technique.Letter()
	if technique == link.WalkOff && c.site == nil { // over a floor, the edge is wherever the hop begins
		c.floor.meet(&c.player)
	}
}

func (c *Chain) comeDown() {
	for c.airborne() {
		c.floor.follow(&c.player)
		if c.seeksJumpbug && c.jumpbugs() {
			return
		}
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
	*c.frames = append(*c.frames, c.lastFrame(cmd))
}

func (c *Chain) lastFrame(cmd physics.Command) run.Frame {
	p := &c.player
	return run.Frame{
		Command: cmd, State: p.State, Report: p.Report, Floor: p.Floor,
		EndMs: int32(c.meter.GameMs), Hop: int32(c.meter.Hop.Number),
	}
}

// trial returns a copy whose frames are not kept.
func (c *Chain) trial() Chain {
	trial := *c
	trial.frames = nil
	return trial
}
