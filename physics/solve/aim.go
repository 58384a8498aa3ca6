package solve

import (
	"math"

	"fuser2/physics/link"
	"fuser2/physics/scenario"
)

// topPrestrafe is the most that the cap lets through, which counts half a frame of gravity.
func topPrestrafe(s *scenario.Scenario) float64 {
	const safety = 0.01
	limit, falling := s.Settings.CapLimit(), s.Settings.Gravity*math.Ceil(1000/s.FPS)/1000/2
	return math.Sqrt(max(limit*limit-falling*falling, 1)) - safety
}

// aimAtLip flies so as to take off again from the end of the block.
func (f *flights) aimAtLip(move link.Move) {
	if !f.steers() {
		f.fly(move)
		return
	}
	for _, fog := range fewFogs {
		if cropped := f.aim(move, f.far(), fog); !cropped { // more frames on the ground only pay where they spare the crop
			return
		}
	}
}

// aim flies so as to take off again at x after some frames on the ground. If the cap would crop that jump, it flies again more slowly.
func (f *flights) aim(move link.Move, x float64, fog int) (cropped bool) {
	x -= float64(fog-1) * f.step(move)
	steered := f.steer(move, x)
	f.fly(steered)
	held := f.underCap(steered, fog)
	if held == steered {
		return false
	}
	move.UpTo = held.UpTo
	f.fly(f.underCap(f.steer(move, x), fog))
	return true
}

// underCap strafes less, if the cap would crop the jump after some frames on the ground.
func (f *flights) underCap(move link.Move, fog int) link.Move {
	const rounds, closeEnough = 3, 1.5 // the second in units/s
	top, flatOut := topPrestrafe(f.scenario), f.land(move)
	if !f.scenario.Settings.Cap || flatOut.prestrafes[fog-1] <= top {
		return move
	}
	kept := flatOut.prestrafes[fog-1] / flatOut.speed // the share of a landing's speed that the ground leaves
	best, tried := move, move
	tried.UpTo = int(top / kept)
	for round := 0; round < rounds && tried.UpTo >= 1 && tried.UpTo <= link.MaxSetting; round++ { // a hand stops short of its setting
		spare := top - f.land(tried).prestrafes[fog-1]
		if spare >= 0 {
			best = tried
		}
		if spare >= 0 && spare < closeEnough {
			break
		}
		tried.UpTo += int(math.Floor(spare / kept))
	}
	return best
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
