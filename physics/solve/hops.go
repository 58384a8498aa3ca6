package solve

import (
	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
)

// mostShortened is by how many units a hop may be too long, and still be worth slowing down.
const mostShortened = 100

// hop offers the ways from a take-off onto a later block.
func (p *planner) hop(from *takeoff, target int) {
	if p.thorough && !p.tried.add(trial{from, target, true}) {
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

// hopOver offers the ways over the next block onto another, unless the longest jump falls short.
func (p *planner) hopOver(from *takeoff, target int) {
	f := p.flightsTo(from, target)
	if from.speed() > topPrestrafe(p.scenario) || f.reaches(f.shapes(link.Standup)[0]) { // the cap crops a jump, but no fall
		p.hop(from, target)
	}
}

// hopUnaimed offers the hops that land on a block as they come: flat out, just under the cap, or after one frame of braking.
// To aim a hop costs speed, and a hand can brake only by whole frames. So the best landing is an unaimed one from the right spot.
func (p *planner) hopUnaimed(from *takeoff, target int) {
	if !p.tried.add(trial{from, target, false}) {
		return
	}
	p.eachShape(from, target, func(f *flights, flatOut link.Move) {
		if !f.reaches(flatOut) || f.land(flatOut).x > f.far()+mostShortened/2 {
			return
		}
		moves := []link.Move{flatOut}
		if brakeTo := int(from.speed()) - 1; p.steers() && brakeTo > 0 && !p.atStart(from) {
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
	if from.moves.move.ToEdge || !p.tried.add(trial{from, block, true}) {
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
