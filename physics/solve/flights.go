package solve

import (
	"math"

	"fuser2/physics"
	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
	"fuser2/physics/scenario"
)

// topPrestrafe is the most that the cap lets through, which counts half a frame of gravity.
func topPrestrafe(s *scenario.Scenario) float64 {
	const safety = 0.01
	limit, falling := s.Settings.CapLimit(), s.Settings.Gravity*math.Ceil(1000/s.FPS)/1000/2
	return math.Sqrt(max(limit*limit-falling*falling, 1)) - safety
}

// flights tries ways to make one hop, each only once.
type flights struct {
	*planner
	from     *takeoff
	slab     chain.Slab
	landings map[link.Move]landing
	flown    map[link.Move][]float64 // the prestrafe after 1, 2, 3… frames on the ground
}

// landing is where a hop would come down if the block were endless.
type landing struct {
	reaches  bool
	x, speed float64
}

// hop offers the ways from a take-off onto a block.
func (p *planner) hop(from *takeoff, target int) {
	for _, technique := range p.techniques {
		if technique != link.WalkOff {
			p.hopWith(technique, from, target)
		} else if p.thorough && target > from.chain.Block() && p.site.Slabs[target].Top <= from.chain.Ground()+physics.DuckLift {
			p.walkOff(*from, target)
		}
	}
}

// walkOff first runs on to the edge.
func (p *planner) walkOff(from takeoff, target int) {
	if from.moves != nil {
		from.chain.Wait(from.moves.move, link.WalkOff)
	}
	if !from.chain.Stopped() {
		p.hopWith(link.WalkOff, &from, target)
	}
}

func (p *planner) hopWith(technique link.Technique, from *takeoff, target int) {
	f := flights{p, from, p.site.Slabs[target], map[link.Move]landing{}, map[link.Move][]float64{}}
	for _, move := range f.shapes(technique) {
		f.fly(move)
		if flatOut := f.land(move); !p.steers() || !flatOut.reaches || flatOut.x < f.slab.Near-chain.Overhang {
			continue
		}
		near, far := f.slab.Near-chain.Overhang+p.clearance+f.step(move), p.site.Lip(target)-p.clearance
		if target == p.site.Last() || p.thorough {
			f.aim(move, (near+far)/2, 1)
		}
		for fog := 1; fog <= 3 && target < p.site.Last(); fog++ {
			f.aim(move, far, fog)
		}
		if target < p.site.Last() && (p.thorough || f.slab.Far-f.slab.Near > 2*chain.Overhang) { // the rest of the block is a run-up
			f.aim(move, near, 1)
		}
	}
}

// shapes are a technique with each duck that is worth trying.
func (f *flights) shapes(technique link.Technique) []link.Move {
	move := link.Move{Technique: technique}
	if technique == link.Standup {
		move.DuckMs = f.from.chain.LateDuckMs(technique, f.slab.Top)
	}
	moves, up := []link.Move{move}, f.slab.Top > f.from.chain.Ground()
	// An early duck gets over a wall, under a ceiling, and further in a fall.
	if technique == link.WalkOff || move.DuckMs > 1 && (up || f.scenario.Headroom > 0) {
		moves = append(moves, link.Move{Technique: technique, DuckMs: 1})
	}
	if technique == link.Standup && up && f.thorough && f.steers() {
		moves = append(moves, link.Move{Technique: technique, DuckMs: f.from.chain.LastDuckMs(technique, f.slab.Top)})
	}
	return moves
}

// step is the distance of one frame at a move's landing speed.
func (f *flights) step(move link.Move) float64 {
	return f.land(move).speed / f.scenario.FPS
}

func (f *flights) land(move link.Move) landing {
	l, known := f.landings[move]
	if !known {
		open := f.from.chain.Toward(f.slab.Top)
		open.Fly(move, link.End)
		state := open.State()
		l = landing{!open.Stopped(), float64(state.Origin.X), state.Speed()}
		f.landings[move] = l
	}
	return l
}

// aim flies so as to take off again at x after some frames on the ground, and if the cap would crop that jump, again with less speed.
func (f *flights) aim(move link.Move, x float64, fog int) {
	for range 2 {
		steered := f.steer(move, x-float64(fog-1)*f.step(move))
		prestrafes := f.fly(steered)
		top := topPrestrafe(f.scenario)
		if !f.scenario.Settings.Cap || len(prestrafes) < fog || prestrafes[fog-1] <= top {
			return
		}
		move.UpTo = int(f.land(steered).speed * top / prestrafes[fog-1])
		if move.UpTo < 1 || move.UpTo > link.MaxSetting {
			return
		}
	}
}

// steer shortens a hop to land no further than x. To brake and then strafe keeps
// most speed. Where that is too coarse or not enough, it strafes less as well.
func (f *flights) steer(move link.Move, x float64) link.Move {
	const nearEnough = 3 // units
	state := f.from.chain.State()
	brake := func(m *link.Move, to int) { m.BrakeTo = to }
	move = f.lower(move, x, min(int(state.Speed())+1, link.MaxSetting), brake, nearEnough)
	if move.BrakeTo == 1 { // braking to a stop leaves no speed, so strafing less does as well
		move.BrakeTo = 0
	}
	return f.lower(move, x, min(int(f.land(move).speed)+1, link.MaxSetting), func(m *link.Move, to int) {
		m.UpTo = to
		if float64(to) < state.Speed() && (m.BrakeTo == 0 || to < m.BrakeTo) {
			m.BrakeTo = to
		}
	}, 0)
}

// lower finds, by false position, the highest setting under high with which a move lands
// no further than x. If that is short by over slack, it returns the least found that goes too far.
func (f *flights) lower(move link.Move, x float64, high int, set func(*link.Move, int), slack float64) link.Move {
	const rounds, closeEnough = 6, 0.7
	over, overBy := move, f.land(move).x-x
	if overBy <= 0 {
		return move
	}
	low, under := 1, move
	set(&under, low)
	underBy := x - f.land(under).x
	for round := 0; round < rounds && underBy > closeEnough && high-low > 1; round++ {
		guess, tried := min(max(low+int(float64(high-low)*underBy/(underBy+overBy)), low+1), high-1), move
		set(&tried, guess)
		if by := f.land(tried).x - x; by > 0 {
			high, over, overBy = guess, tried, by
		} else {
			low, under, underBy = guess, tried, -by
		}
	}
	if slack > 0 && underBy > slack {
		return over
	}
	return under
}

// fly makes a move over the real blocks, and offers each wait after it.
func (f *flights) fly(move link.Move) (prestrafes []float64) {
	prestrafes, known := f.flown[move]
	if known {
		return prestrafes
	}
	t := *f.from
	t.chain.Fly(move, link.Normal)
	if hop := t.chain.Hop(); !hop.FellShort && hop.FallDamage < t.health {
		prestrafes = f.wait(t, move)
	} else if move.Technique.Jumps() { // a reader wants to know how the jump fails
		f.noteFailure(f.from.chain.Block(), &history{move, t.moves}, hop.ShortBy)
	}
	f.flown[move] = prestrafes
	return prestrafes
}

func (f *flights) wait(t takeoff, move link.Move) (prestrafes []float64) {
	fogs := fewFogs
	if f.thorough || !f.steers() {
		fogs = manyFogs
	}
	after := func(t *takeoff, move link.Move) bool {
		t.chain.Wait(move, link.Normal) // a standup starts the same way
		t.moves, t.health = &history{move, f.from.moves}, f.from.health-t.chain.Hop().FallDamage
		return f.offer(*t) && !t.chain.Stopped()
	}
	beforeEdge := t
	for _, fog := range fogs {
		move.Fog = fog
		if !after(&t, move) {
			break
		}
		state := t.chain.State()
		prestrafes = append(prestrafes, state.Speed())
	}
	if len(prestrafes) < len(fewFogs) {
		return prestrafes
	}
	atEdge, toEdge := beforeEdge, move
	toEdge.Fog, toEdge.ToEdge = 0, true
	after(&atEdge, toEdge)
	for frames := 8; frames > 0 && f.thorough; frames -= 2 { // before the edge, while edge friction has taken little
		move.Fog = atEdge.chain.Hop().GroundFrames + 1 - frames
		if move.Fog > 0 && move.Fog <= link.MaxFog {
			after(&beforeEdge, move)
		}
	}
	return prestrafes
}
