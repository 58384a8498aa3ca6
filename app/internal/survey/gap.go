// Package survey measures a map: the gap under a jump, the ground under a route, and the flights
// between surfaces that a visitor picks. It makes a course of those, and tries a course's run on the map itself.
package survey

import (
	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/run"
)

// Gap is what a jump crosses, in units, as jumpstats plugins give it.
type Gap struct {
	Edge  float64 // how much nearer to the edge the player could have taken off
	Block float64 // from that edge to the block beyond; 0 if there is none

	top          float64 // of that block
	side, inward point   // where the body meets it, and the direction onto it
}

// GapUnder measures the jump between two states. It returns nil if the flight crosses no edge.
func GapUnder(m *bsp.Map, takeoff, end *physics.State) *Gap {
	const stride, searched = 4, 128 // units; the second is how far past a miss its block may be
	from, to := pointOf(takeoff.Origin), pointOf(end.Origin)
	ahead, length := from.to(to).unit(), from.to(to).length()
	z, open := underGround(takeoff.Feet()), from
	for gone := 0.0; m.Sweep(bsp.Ducked, open.at(z), open.at(z)).Inside; gone += stride {
		if gone >= length {
			return nil
		}
		open = from.plus(ahead, min(gone+stride, length))
	}
	edge := m.Sweep(bsp.Ducked, open.at(z), from.plus(ahead, -stride).at(z))
	if !edge.Stopped() || edge.OnGround() { // the ground only slopes away
		return nil
	}
	outward := pointOf(edge.Normal).unit()
	g := &Gap{Edge: hundredths(max(from.to(pointOf(edge.End)).dot(outward)-run.RestingFeet, 0))}
	dropped := end.Feet() < takeoff.Feet()-physics.GroundReach
	if dropped && end.OnGround && g.findBlock(m, edge, open, to.plus(ahead, 1), end.Feet()) {
		return g
	}
	if dropped || !end.OnGround {
		to = to.plus(ahead, searched)
	}
	g.findBlock(m, edge, open, to.plus(ahead, 1), takeoff.Feet())
	return g
}

// underGround is the height of a ducked body that feels for the sides of blocks with their tops at a level.
func underGround(level float64) float64 { return level - physics.GroundReach + physics.DuckedHeight/2 }

// findBlock looks along a line for a side that has a top to land on, at a level or within a jump's height over it.
func (g *Gap) findBlock(m *bsp.Map, edge bsp.Hit, from, to point, level float64) bool {
	const facing, highestJump = -0.99, 66
	z := underGround(level)
	side := m.Sweep(bsp.Ducked, from.at(z), to.at(z))
	if !side.Stopped() || side.OnGround() {
		return false
	}
	normal, across := pointOf(side.Normal).unit(), pointOf(edge.End).to(pointOf(side.End))
	flight := across.length()
	if normal.dot(pointOf(edge.Normal).unit()) < facing {
		flight = -across.dot(normal)
	}
	onto := pointOf(side.End).plus(normal, -1)
	for _, lift := range []float64{highestJump, highestJump / 2, 2 * physics.GroundReach} { // a ceiling may be low
		if top := m.Sweep(bsp.Ducked, onto.at(z+lift), onto.at(z)); top.OnGround() {
			g.Block = hundredths(flight + 2*run.RestingFeet + physics.BodyWidth)
			g.top, g.side, g.inward = float64(top.End.Z)-physics.DuckedHeight/2, pointOf(side.End), point{}.plus(normal, -1)
			return true
		}
	}
	return false
}

// Made reports whether a flight that ends in a state has got onto the block.
func (g *Gap) Made(end *physics.State) bool {
	return g.Block > 0 && end.OnGround && end.Feet() > g.top-physics.GroundReach && g.side.to(pointOf(end.Origin)).dot(g.inward) >= 0
}
