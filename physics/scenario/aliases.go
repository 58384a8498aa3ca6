package scenario

import (
	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
	"fuser2/physics/run"
)

// These are declared by the packages under this one, and keep the names that they were released with.
type (
	// Summary describes a whole run.
	Summary = run.Summary
	// Hop describes one flight and the ground frames after it.
	Hop = run.Hop
	// Frame is one command and what came of it.
	Frame = run.Frame

	// Choice is one of the words that a key takes.
	Choice = link.Choice
	// Domain is the set of values that a key takes.
	Domain = link.Domain
	// Notice tells of a part of a link that could not be used as written.
	Notice = link.Notice
	// Technique is how one hop is made. Its value is its letter in a pattern.
	Technique = link.Technique
	// Move is one letter of a pattern, with the frames on the ground after that hop.
	Move = link.Move
	// Step is Move.
	//
	// Deprecated: Use Move. A step is a frame of the physics.
	Step = link.Move

	// Chain is a run in progress, made a hop at a time: Fly, then Wait. Hop, Stopped and Summary
	// tell how it stands. Copy it to try different ways to go on, as a search does.
	Chain = chain.Chain
	// Leap is a hop over a pit, as Chain.Leap measures it.
	Leap = chain.Leap
)

// The techniques, and End for the one after the last hop.
const (
	Normal     = link.Normal
	Standup    = link.Standup
	StayDucked = link.StayDucked
	DoubleDuck = link.DoubleDuck
	WalkOff    = link.WalkOff
	End        = link.End

	// Deprecated: Use DoubleDuck, which is the same.
	Tap = DoubleDuck
)

// MaxScenarios is how many scenarios a link can compare.
const MaxScenarios = link.MaxScenarios

var (
	// ErrLinkTooLong refuses a link of more than 8 kB.
	ErrLinkTooLong = link.ErrTooLong
	// ErrTooLong refuses a run of more than 200,000 frames.
	ErrTooLong = chain.ErrTooLong
)

// Steps is Moves.
//
// Deprecated: Use Moves.
func (s *Scenario) Steps() []Move { return s.Moves() }

// Following returns the technique after move i, or End.
func Following(moves []Move, i int) Technique { return link.Pattern(moves).After(i) }

// FormatPattern writes moves as a pattern, such as "s2n1".
func FormatPattern(moves []Move) string { return link.Pattern(moves).String() }
