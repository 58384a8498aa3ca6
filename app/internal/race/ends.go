package race

import (
	"math"
	"slices"
)

// ends tells where the runs are not at one place.
type ends struct{ start, finish bool }

// shares reports whether both runs go through a section, of so many.
func (e ends) shares(section, sections int) bool {
	return (section > 0 || !e.start) && (section < sections-1 || !e.finish)
}

// findEnds also drops stray gates: a run that goes on beyond the other's end may come by that place again, or stop near it.
func (c *Comparison) findEnds(tracks [2]*track, work *job) {
	const far, stray = 1000, 200 // units
	parts := func(gate int) bool {
		from, to := c.gates[gate].ms, c.gates[gate+1].ms
		return math.Abs(tracks[0].tally(from[0], to[0], work).way-tracks[1].tally(from[1], to[1], work).way) > far
	}
	first, second, last := tracks[0].places, tracks[1].places, len(c.gates)-2
	c.apart.start = first[0].apart(second[0]) > 1 || parts(0)
	c.apart.finish = first[len(first)-1].apart(second[len(second)-1]) > 1 || parts(last)
	for i, end := last-1, c.gates[last].way; c.apart.finish && i > 0 && end-c.gates[i+1].way < stray; i-- {
		if parts(i) {
			c.gates = slices.Delete(c.gates, i+1, len(c.gates)-1)
		}
	}
	for i, start := 1, c.gates[1].way; c.apart.start && i < len(c.gates)-2 && c.gates[i].way-start < stray; i++ {
		if parts(i) {
			c.gates, i = slices.Delete(c.gates, 1, i+1), 0
		}
	}
}
