// Package physics moves a Counter-Strike 1.6 or Half-Life player over a level
// floor, among boxes or on a compiled map, one frame at a time, to the game's own numbers.
//
// Lengths are game units and speeds are units a second. Like the game, it
// computes in float64 and rounds to float32 when it stores. Products that feed
// a sum are wrapped in float64(), which stops the compiler from fusing the two
// on some processors, so that every platform gives the same frames.
//
// player.go lists the steps of a frame. They learn of solids from one function, in
// sweep.go, which asks each thing that can be swept: floor.go, boxes.go and terrain.go.
// On a map the frame has more steps, which mover.go lists.
//
// Names in parentheses, such as PM_Jump, are the engine's functions.
package physics
