package solve

import (
	"slices"

	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
)

// flights tries ways to make one hop, each only once.
type flights struct {
	*planner
	from     *takeoff
	target   int
	slab     chain.Slab
	landings map[link.Move]landing
	flown    set[link.Move]
}

func (p *planner) flightsTo(from *takeoff, target int) *flights {
	return &flights{planner: p, from: from, target: target, slab: from.site().Slabs[target], landings: map[link.Move]landing{}}
}

// near and far are the first and the last x to aim at.
func (f *flights) near() float64 { return f.slab.Near - chain.Overhang + f.clearance }
func (f *flights) far() float64  { return f.from.site().Lip(f.target) - f.clearance }

// landing is where a hop would come down if the block were endless.
type landing struct {
	highEnough bool
	x, speed   float64
	prestrafes [3]float64 // after each of fewFogs
}

func (f *flights) land(move link.Move) landing {
	l, known := f.landings[move]
	if known {
		return l
	}
	open := f.from.chain.Toward(f.slab.Top)
	open.Fly(move, link.End)
	state := open.State()
	l = landing{highEnough: !open.Stopped(), x: float64(state.Origin.X), speed: state.Speed()}
	for i, fog := range fewFogs {
		open.Wait(link.Move{Fog: fog}, link.Normal)
		l.prestrafes[i] = new(open.State()).Speed()
	}
	f.landings[move] = l
	return l
}

func (f *flights) reaches(move link.Move) bool {
	l := f.land(move)
	return l.highEnough && l.x >= f.slab.Near-chain.Overhang
}

// step is the distance of one frame at a move's landing speed.
func (f *flights) step(move link.Move) float64 {
	return f.land(move).speed / f.scenario.FPS
}

func (f *flights) flyIfItLands(move link.Move) {
	if f.reaches(move) && f.land(move).x < f.far()+f.step(move) {
		f.fly(move)
	}
}

// fly makes a move over the real blocks, and offers each wait after it.
func (f *flights) fly(move link.Move) {
	if !f.flown.add(move) {
		return
	}
	if f.atStart(f.from) && move.Technique.Jumps() {
		move.Early = f.from.early
	}
	t := *f.from
	t.chain.Fly(move, link.Normal)
	hop := t.chain.Hop()
	if move.Technique == link.DoubleDuck && hop.AirFrames == 0 { // it gave no lift
		return
	}
	if !hop.FellShort && hop.FallDamage < t.health {
		f.wait(t, move)
	} else if move.Technique.Jumps() { // a reader wants to know how the jump fails
		f.noteFailure(f.from.chain.Block(), &history{move, t.moves}, hop.ShortBy)
	}
}

func (f *flights) wait(t takeoff, move link.Move) {
	offer := func(t *takeoff, fog int, toEdge bool) (goesOn bool) {
		move.Fog, move.ToEdge = fog, toEdge
		t.chain.Wait(move, link.Normal) // a standup starts the same way
		t.moves, t.health = &history{move, f.from.moves}, f.from.health-t.chain.Hop().FallDamage
		return f.offer(t) && !t.chain.Stopped()
	}
	atEdge := t
	for _, fog := range fewFogs {
		if !offer(&t, fog, false) {
			return
		}
	}
	if f.thorough && !f.arrivals[t.chain.Block()].isNewRun(t.footing) {
		return
	}
	offer(&atEdge, 0, true)
	if !f.thorough && f.steers() {
		return
	}
	edgeFog := atEdge.chain.Hop().GroundFrames + 1
	fogs := append([]int{edgeFog - 8, edgeFog - 6, edgeFog - 4, edgeFog - 2}, manyFogs...) // before edge friction has taken much
	slices.Sort(fogs)
	for _, fog := range slices.Compact(fogs) {
		if fog > len(fewFogs) && fog < edgeFog && fog <= link.MaxFog {
			offer(&t, fog, false)
		}
	}
}
