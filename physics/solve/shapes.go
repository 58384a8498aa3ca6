package solve

import (
	"math"

	"fuser2/physics"
	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
)

// eachShape tries every technique that can start from a take-off, with each duck that is worth it.
func (p *planner) eachShape(from *takeoff, target int, try func(*flights, link.Move)) {
	for _, technique := range p.techniques {
		if !p.suits(technique, from, target) {
			continue
		}
		ready := from
		if technique == link.WalkOff && p.atStart(from) {
			ready = p.startFor(link.Move{Technique: technique})
		} else if !technique.Jumps() { // the player first stands up for a double duck, or runs on to the edge
			ready = new(*from)
			ready.chain.Wait(from.moves.move, technique)
		}
		if ready.chain.Stopped() {
			continue
		}
		f := p.flightsTo(ready, target)
		for _, move := range f.shapes(technique) {
			try(f, move)
		}
	}
}

// suits spares the flights that plainly cannot land on a block.
func (p *planner) suits(technique link.Technique, from *takeoff, target int) bool {
	if technique.Jumps() {
		return target > from.chain.Block() || p.hasRoomToJump(from)
	}
	if !p.thorough {
		return false
	}
	slab := from.site().Slabs[target]
	lift, toGo := float64(physics.DuckLift), slab.Near-chain.Overhang-float64(from.chain.State().Origin.X)
	switch {
	case technique == link.WalkOff && target > from.chain.Block() && (from.early == 0 || !p.atStart(from)):
		toGo -= from.room()
	case technique == link.DoubleDuck && !p.atStart(from) && !p.scenario.Settings.Unduck: // at the start it would be another start
		lift *= 2
	default:
		return false
	}
	return p.mayFallAcross(from, from.chain.Ground()+lift+physics.GroundReach-slab.Top, toGo)
}

// hasRoomToJump is false where a jump along the block would be too long even at half its speed.
func (p *planner) hasRoomToJump(from *takeoff) bool {
	seconds := 2 * p.launch(from) / p.scenario.Settings.Gravity
	return p.scenario.Headroom > 0 || from.room() > seconds*min(from.speed(), topPrestrafe(p.scenario))/2
}

// mayFallAcross is a generous guess at whether a fall by some height covers a length.
func (p *planner) mayFallAcross(from *takeoff, height, length float64) bool {
	const brief, mostGain = 0.5, 1.4 // seconds, and the share of its speed that strafing can bring so brief a fall to
	if height < 0 {
		return false
	}
	seconds := math.Sqrt(2*height/p.scenario.Settings.Gravity) + 2/p.scenario.FPS
	return seconds > brief || length < mostGain*seconds*max(from.speed(), p.scenario.Settings.MaxSpeed)
}

func (f *flights) shapes(technique link.Technique) []link.Move {
	from := &f.from.chain
	ducking := func(ms int) link.Move { return link.Move{Technique: technique, DuckMs: ms} }
	switch technique {
	case link.WalkOff:
		return []link.Move{ducking(0), ducking(1)}
	case link.DoubleDuck:
		return []link.Move{ducking(0), ducking(max(from.LateDuckMs(technique, f.slab.Top), 1))}
	case link.Standup:
		moves, up := []link.Move{ducking(from.LateDuckMs(technique, f.slab.Top))}, f.slab.Top > from.Ground()
		if moves[0].DuckMs > 1 && (up || f.scenario.Headroom > 0) { // an early duck gets over a wall, or under a ceiling
			moves = append(moves, ducking(1))
		}
		if up && f.thorough && f.steers() {
			moves = append(moves, ducking(from.LastDuckMs(technique, f.slab.Top)))
		}
		return moves
	default:
		return []link.Move{ducking(0)}
	}
}
