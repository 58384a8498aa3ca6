package review

import (
	"math"
	"slices"

	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/run"
)

// A guess is what a stretch needs beside its commands. Its indexes are those of records.
type guess struct {
	onMap bool
	stage bsp.Stage

	floor            float64
	edgeFrom, edgeTo int // the records with edge friction, from one up to another
	leaves           int // the record that walks off the floor, or 0
	reaches          int // the record that comes over it from a pit, or 0

	jumps int // the only record that may jump, or one of the two below
	noCap bool
}

const (
	anyPress = 0
	noPress  = -1 // as when the server ignores one
)

// seek tries guesses and timings until a replay arrives, and returns its end. The states on its way are then in c.states.
func (c *checker) seek(from, to int) (end physics.Player, arrives bool) {
	const mostTries = 200
	c.tries = mostTries
	for range c.timings(from, to) {
		for _, g := range c.guesses(from, to) {
			if c.tries--; c.tries < 0 {
				break
			}
			if end = c.play(c.start, from, to, g); c.arrives(&end.State, from, to) {
				return end, true
			}
		}
	}
	return end, false
}

func (c *checker) arrives(s *physics.State, from, to int) bool {
	last := &c.records[to]
	timed := c.records[from].FromServer && last.FromServer
	return matches(s, last, false) && (!timed || int16(s.Stamina) == last.Stamina)
}

// guesses lists the likeliest first.
func (c *checker) guesses(from, to int) (all []guess) {
	if c.tries < 0 {
		return nil
	}
	var presses []int
	for i := from + 1; i <= to; i++ {
		if c.records[i].Command().Jump {
			presses = append(presses, i)
		}
	}
	grounds := c.grounds(from, to, presses)
	all = grounds
	if presses == nil {
		return all
	}
	isFast := c.start.State.Speed() > c.records[from].TopSpeed()
	for _, jumps := range slices.Concat([]int{anyPress, noPress}, presses) { // a plugin may let a held key jump
		for _, g := range grounds {
			if g.jumps = jumps; jumps != anyPress {
				all = append(all, g)
			}
			if g.noCap = true; isFast && jumps != noPress {
				all = append(all, g)
			}
		}
	}
	return all
}

func (c *checker) grounds(from, to int, presses []int) (all []guess) {
	first, last := &c.records[from], &c.records[to]
	if c.stage.Map != nil {
		all = append(all, guess{onMap: true}, guess{onMap: true, stage: bsp.Bare})
	}
	var floors []float64
	switch {
	case first.OnGround:
		floors = append(floors, groundOf(first))
	case last.OnGround:
		floors = append(floors, groundOf(last))
	case last.Velocity.Z <= first.Velocity.Z:
		const clear = physics.GroundReach + 0.1 // a floor so near only keeps a ducked player from standing up
		return append(all, guess{floor: math.Inf(-1)}, guess{floor: c.level}, guess{floor: min(groundOf(first), groundOf(last)) - clear})
	default: // the whole stay on the ground is between the two states
		floors = append(floors, c.level)
		for _, press := range presses {
			floors = append(floors, c.floorUnder(press, from, to))
		}
	}
	for _, floor := range floors {
		all = append(all, guess{floor: floor}, guess{floor: floor, edgeTo: to + 1})
	}
	for i := from + 1; i <= to; i++ {
		floor := floors[len(floors)-1]
		if i > from+1 {
			all = append(all, guess{floor: floor, edgeFrom: i, edgeTo: to + 1}, guess{floor: floor, edgeTo: i})
		}
		if !first.OnGround {
			all = append(all, guess{floor: floor, reaches: i}, guess{floor: floor, reaches: i, edgeTo: to + 1})
		}
		if !last.OnGround && last.Velocity.Z < 0 {
			all = append(all, guess{floor: floor, leaves: i}, guess{floor: floor, leaves: i, edgeTo: i + 1})
		}
	}
	return all
}

// floorUnder is the one from which a jump at a press would rise to the stretch's last state.
func (c *checker) floorUnder(press, from, to int) float64 {
	p := c.start
	p.State.Origin.Z -= float32(p.State.Feet() - run.RestingFeet)
	p.State.Velocity.Z, p.State.OnGround = 0, true
	end := c.play(p, from, to, guess{jumps: press})
	return float64(c.records[to].Origin.Z - end.State.Origin.Z)
}
