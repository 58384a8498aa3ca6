package solve

import (
	"fuser2/physics"
	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
)

// mostShortened is by how many units a hop may be too long, and still be worth slowing down.
const mostShortened = 100

// hop offers the ways from a take-off onto a later block.
func (p *planner) hop(from *takeoff, target int) {
	if p.thorough && !p.aimed.add(aim{from, target}) {
		return
	}
	p.eachShape(from, target, func(f *flights, move link.Move) {
		if f.reaches(move) || move.Technique != link.DoubleDuck && target == from.chain.Block()+1 { // a wall may help, and a miss is told
			f.fly(move)
		}
		if !p.steers() || !f.reaches(move) {
			return
		}
		near, isLast := f.near()+f.step(move), target == p.last()
		if isLast || p.thorough {
			f.aim(move, (near+f.far())/2, 1)
		}
		if isLast {
			return
		}
		f.aimAtLip(move)
		if p.thorough || f.slab.Far-f.slab.Near > 2*chain.Overhang { // the rest of the block is a run-up
			f.aim(move, near, 1)
		}
	})
}

// hopUnaimed offers the hops that land on a block as they come: flat out, just under the cap, or after one frame of braking.
// To aim a hop costs speed, and a hand can brake only by whole frames. So the best landing is an unaimed one from the right spot.
func (p *planner) hopUnaimed(from *takeoff, target int) {
	p.eachShape(from, target, func(f *flights, flatOut link.Move) {
		if !f.reaches(flatOut) || f.land(flatOut).x > f.far()+mostShortened/2 {
			return
		}
		moves := []link.Move{flatOut}
		if brakeTo := int(from.speed()) - 1; p.steers() && brakeTo > 0 {
			moves = append(moves, link.Move{Technique: flatOut.Technique, DuckMs: flatOut.DuckMs, BrakeTo: brakeTo})
		}
		for _, move := range moves {
			f.flyIfItLands(move)
			for fog := 1; fog <= len(fewFogs) && p.steers(); fog++ {
				f.flyIfItLands(f.underCap(move, fog))
			}
		}
	})
}

// hopAlong offers the hops that end at the lip of their own block. A bhop or a count jump from there can beat a run to the edge.
func (p *planner) hopAlong(from *takeoff, block int) {
	if from.moves.move.ToEdge || !p.aimed.add(aim{from, block}) {
		return
	}
	p.eachShape(from, block, func(f *flights, move link.Move) {
		if f.land(move).x < f.far()+mostShortened {
			f.aimAtLip(move)
		}
		if later := p.runOn(*f.from, move); later != nil {
			p.flightsTo(later, block).aimAtLip(move)
		}
	})
}

// runOn stays on the ground until a move would land at the block's lip. It returns nil if there is no room for that.
func (p *planner) runOn(t takeoff, move link.Move) *takeoff {
	made, before := t.moves.move, t.chain.Hop().GroundFrames+1
	made.Fog = before
	for _, share := range []float64{0.7, 0.7, 1} { // of the way that is left, since the speed changes on it
		f := p.flightsTo(&t, t.chain.Block())
		step := max(t.speed(), p.scenario.Settings.MaxSpeed) / p.scenario.FPS
		frames := int(share * (f.far() - f.land(move).x) / step)
		if frames < 1 {
			break
		}
		made.Fog = min(made.Fog+frames, link.MaxFog)
		t.chain.Wait(made, move.Technique)
	}
	if made.Fog <= before || t.chain.Stopped() {
		return nil
	}
	t.moves = &history{made, t.moves.earlier}
	return &t
}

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

func (p *planner) suits(technique link.Technique, from *takeoff, target int) bool {
	rise := from.site().Slabs[target].Top - from.chain.Ground()
	switch technique {
	case link.WalkOff:
		return p.thorough && target > from.chain.Block() && rise <= physics.DuckLift
	case link.DoubleDuck: // one before the first jump would be another start
		return p.thorough && !p.atStart(from) && !p.scenario.Settings.Unduck && rise <= 2*physics.DuckLift
	default:
		return true
	}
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
