// Package race lines up two runs of one map by place, and finds where time was won and lost, and why. See docs/runs.md.
package race

import (
	"cmp"
	"slices"

	"fuser2/physics/words"
)

// Side is one of the two runs.
type Side int

// The sides.
const (
	A Side = iota
	B
)

// Comparison is two runs along one route. It never changes.
type Comparison struct {
	Entrants [2]*Entrant
	BehindMs int       // B's time less A's, and the sum of the sections' LostMs
	Sections []Section // in the route's order; at least one

	apart ends
	gates []gate
}

// Compare refuses runs of different maps, or with no route in common. progress, unless it is nil, is called every few ms with
// the share done, and returns false to cancel.
func Compare(a, b *Entrant, progress func(done float64) bool) (*Comparison, error) {
	const leastShared = 0.25
	if err := checkMaps(a, b); err != nil {
		return nil, err
	}
	c, work := &Comparison{Entrants: [2]*Entrant{a, b}, BehindMs: b.Ms() - a.Ms()}, &job{report: progress}
	placeOfA := 0
	if leads(b, a) { // the work is the same for B against A, so the results differ only in sign
		a, b, placeOfA = b, a, 1
	}
	var tracks [2]*track
	for i, e := range [2]*Entrant{a, b} {
		work.stage(work.to + 0.1)
		tracks[i] = newTrack(e, work)
		work.stage(work.to + 0.05)
		tracks[i].findRoute(work)
	}
	pairs, shared := matchTracks(tracks, work)
	if work.cancelled {
		return nil, ErrCancelled
	} else if shared < leastShared {
		return nil, words.Error("race.no-route")
	}
	work.stage(0.85)
	c.gates = gatesOf(tracks, pairs, work)
	tracks[placeOfA].measure(c.gates, placeOfA)
	work.stage(1)
	c.divide(tracks, placeOfA, work)
	if work.cancelled {
		return nil, ErrCancelled
	}
	return c, nil
}

// leads orders any two runs that differ, the quicker first.
func leads(a, b *Entrant) bool {
	order := cmp.Or(cmp.Compare(a.Ms(), b.Ms()), cmp.Compare(a.Last-a.First, b.Last-b.First))
	for i := 0; order == 0 && i <= a.Last-a.First; i++ {
		f, g := &a.Run.Frames[a.First+i], &b.Run.Frames[b.First+i]
		p, q := f.State.Origin, g.State.Origin
		order = cmp.Or(cmp.Compare(p.X, q.X), cmp.Compare(p.Y, q.Y), cmp.Compare(p.Z, q.Z), cmp.Compare(f.Command.Msec, g.Command.Msec))
	}
	return order < 0
}

// divide makes the sections, and turns the gates from the tracks' order to A and B.
func (c *Comparison) divide(tracks [2]*track, placeOfA int, work *job) {
	c.findEnds(tracks, work)
	bounds := cuts(tracks[0], c.gates, c.apart)
	causes := make([]Cause, len(bounds)-1)
	j := judge{bySource{fromUnknown: tracks[0].state(0).Speed() - tracks[1].state(0).Speed()}}
	for i := range causes {
		from, to := c.gates[bounds[i]].ms, c.gates[bounds[i+1]].ms
		cause := j.cause([2]tally{tracks[0].tally(from[0], to[0], work), tracks[1].tally(from[1], to[1], work)})
		if c.apart.shares(i, len(causes)) {
			causes[i] = cause
		}
	}
	for i := 0; placeOfA == 1 && i < len(c.gates); i++ {
		slices.Reverse(c.gates[i].ms[:])
	}
	c.Sections = make([]Section, len(causes))
	for i, cause := range causes {
		c.Sections[i] = c.section(&c.gates[bounds[i]], &c.gates[bounds[i+1]], cause)
	}
}

// Costliest returns the indexes of up to three shared sections in which the slower run lost most. In a tie, both
// runs' losses count.
func (c *Comparison) Costliest() (indexes []int) {
	const count, leastMs = 3, 10
	cost := func(i int) int { return max(c.Sections[i].LostMs, -c.Sections[i].LostMs) }
	behindMs := 0 // over the shared sections, in which the other run may be the slower
	for i := range c.Sections {
		if c.apart.shares(i, len(c.Sections)) {
			behindMs += c.Sections[i].LostMs
		}
	}
	for i := range c.Sections {
		if c.apart.shares(i, len(c.Sections)) && cost(i) >= leastMs && cmp.Compare(c.Sections[i].LostMs, 0) != -cmp.Compare(behindMs, 0) {
			indexes = append(indexes, i)
		}
	}
	slices.SortStableFunc(indexes, func(i, j int) int { return cost(j) - cost(i) })
	return indexes[:min(count, len(indexes))]
}

// EndsApart tells whether the runs start in different places, and whether they finish so.
func (c *Comparison) EndsApart() (start, finish bool) { return c.apart.start, c.apart.finish }
