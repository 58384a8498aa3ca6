// Package scenario turns a link into a chain of hops, runs it on the physics,
// and reports what happened.
//
//	link, notices, err := Parse("#hops=4&pattern=s")
//	result, err := link.Scenarios()[0].Run()
package scenario

import (
	"fuser2/physics"
	"fuser2/physics/link"
)

// Air is how the player steers in the air.
type Air uint8

// The ways to steer in the air.
const (
	AirNone  Air = iota // no keys
	AirBest             // the most speed each frame
	AirCap              // the same, but never so fast that the next jump is cropped
	AirHuman            // A and D by turns, and a mouse that swings: an estimate of a person
)

// Ground is how the player steers on the ground.
type Ground uint8

// The ways to steer on the ground.
const (
	GroundNone Ground = iota // no keys
	GroundRun                // forward, along the velocity
	GroundBest               // the most speed each frame
)

// Scenario is a chain of hops and the server it is made on. Start from Default
// or from a Link. Params describes each field and its range.
type Scenario struct {
	FPS       float64 // frames/s
	Interval  float64 // ms from one take-off to the next, at least
	Duck      float64 // ms after take-off
	Release   float64 // ms after take-off; 0, or any time up to Duck, is on landing
	Pattern   string  // see Moves
	Fog       int     // frames on the ground, the jump's included
	Hops      int
	Speed     float64 // units/s at the start
	Stamina   float64 // ms at the start
	Air       Air
	Sync      float64 // percent of air frames that strafe
	Ground    Ground
	Rise      float64 // units from each take-off up to its landing
	Tail      float64 // ms after the last landing
	OldEngine bool    // frames lose their fraction of a millisecond
	Settings  physics.Settings

	RunUp    float64 // ms on the ground before the first hop
	Drop     float64 // units by which the first landing is lower than Rise makes it
	Course   string  // a row of blocks, as a link spells it; "" is a floor. It takes the place of Hops, Rise and Drop
	Headroom float64 // units from a standing player's head up to a ceiling; 0 is none
	Curve    float64 // degrees that AirHuman with an InSync turns left in each jump
	Ease     bool    // AirHuman holds back as AirCap does

	// In the rest, 0 stands for a link's default, as it must in scenarios that
	// were written without them. Any negative number stands for 0.
	Pit      float64 // units under a Course's lowest block
	Approach float64 // degrees to the right of the course, of the start and the run-up
	Strafes  float64 // of AirHuman, in a jump
	InSync   float64 // percent: its sync as the plugin prints it, which then picks the defaults of the next two
	Turn     float64 // degrees/s: the top speed of its mouse
	Switch   float64 // ms that it holds no key between two strafes
}

// Default returns the scenario of a link that names only the game. These values
// are part of the link format and never change.
func Default(game physics.Game) Scenario {
	var l Link
	if game == physics.HalfLife {
		l, _ = l.Set("game", "hl")
	}
	s := fromValues(l.Values(0))
	s.Settings.Game = game
	return s
}

// Moves returns one move for each hop: the pattern, repeated as needed. A
// pattern that cannot be read counts as normal hops. A Course gets 100 moves,
// and stops when it is done.
func (s *Scenario) Moves() []Move {
	pattern, ok := link.ParsePattern(s.Pattern)
	if !ok {
		pattern = link.Pattern{{Technique: Normal}}
	}
	if s.blocks() != nil {
		return pattern.Repeat(link.MaxMoves)
	}
	return pattern.Repeat(s.Hops)
}
