package race

import (
	"slices"
	"sort"
)

// Sample is both runs at one place.
type Sample struct {
	Distance float64    // units along A's route, without its failed tries
	BehindMs int        // B's clock less A's
	Speeds   [2]float64 // units/s
}

// Length is that of A's route without its failed tries, in units.
func (c *Comparison) Length() float64 { return c.gates[len(c.gates)-1].distance }

// Series returns samples from start to finish for a chart of some columns. Each column keeps at most six: its ends, the least
// and the greatest gap, and each run's lowest speed.
func (c *Comparison) Series(columns int) (series []Sample) {
	column := func(g *gate) int { return min(int(g.distance/max(c.Length(), 1)*float64(columns)), columns-1) }
	var samples []Sample
	for i := range c.gates {
		g, a, b := &c.gates[i], c.Entrants[A], c.Entrants[B]
		behind := g.ms[B] - b.StartMs() - (g.ms[A] - a.StartMs())
		samples = append(samples, Sample{g.distance, behind, [2]float64{a.stateAt(g.ms[A]).Speed(), b.stateAt(g.ms[B]).Speed()}})
		if i+1 == len(c.gates) || column(&c.gates[i+1]) != column(g) {
			series, samples = appendExtremes(series, samples), samples[:0]
		}
	}
	return series
}

func appendExtremes(series, samples []Sample) []Sample {
	var least [4]int
	measures := func(s *Sample) [len(least)]float64 {
		return [...]float64{float64(s.BehindMs), float64(-s.BehindMs), s.Speeds[A], s.Speeds[B]}
	}
	for i := range samples {
		for m, value := range measures(&samples[i]) {
			if value < measures(&samples[least[m]])[m] {
				least[m] = i
			}
		}
	}
	kept := append(least[:], 0, len(samples)-1)
	slices.Sort(kept)
	for _, i := range slices.Compact(kept) {
		series = append(series, samples[i])
	}
	return series
}

// TimesAt returns both runs' game times, in ms, as they first come to a distance along the route.
func (c *Comparison) TimesAt(distance float64) (ms [2]float64) {
	from, to, share := c.between(distance, func(g *gate) float64 { return g.distance })
	for side := range ms {
		ms[side] = float64(from.ms[side]) + share*float64(to.ms[side]-from.ms[side])
	}
	return ms
}

// DistanceAt is how far along the route a run has come by a game time. During a failed try it stays about where that slipped.
func (c *Comparison) DistanceAt(side Side, ms float64) float64 {
	from, to, share := c.between(ms, func(g *gate) float64 { return float64(g.ms[side]) })
	return from.distance + share*(to.distance-from.distance)
}

// SectionAt is the index of the section that a distance along the route is in.
func (c *Comparison) SectionAt(distance float64) int {
	return sort.Search(len(c.Sections)-1, func(i int) bool { return c.Sections[i].ToDistance > distance })
}

// between finds the gates around a value of something that rises along the route. A value beyond the ends is taken as that end.
func (c *Comparison) between(value float64, of func(*gate) float64) (from, to *gate, share float64) {
	i := sort.Search(len(c.gates)-2, func(i int) bool { return of(&c.gates[i+1]) >= value })
	from, to = &c.gates[i], &c.gates[i+1]
	switch {
	case value <= of(from):
		return from, to, 0
	case value >= of(to):
		return from, to, 1
	default:
		return from, to, (value - of(from)) / (of(to) - of(from))
	}
}
