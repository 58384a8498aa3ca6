package race

import (
	"math/bits"
	"slices"
)

// pair is a mark of each track, at one place.
type pair [2]int

// matchTracks pairs the routes first. Where both then have marks left over, as when both fail the same jump, it pairs those too.
// shared is the share of the shorter route that has a partner.
func matchTracks(tracks [2]*track, work *job) (pairs []pair, shared float64) {
	routes := [2][]int{tracks[0].route, tracks[1].route}
	work.stage(0.75)
	onRoutes := match(tracks, routes, work)
	work.stage(0.8)
	before := pair{-1, -1}
	for _, next := range onRoutes {
		pairs = append(append(pairs, matchBetween(tracks, before, next, work)...), next)
		before = next
	}
	pairs = append(pairs, matchBetween(tracks, before, pair{len(tracks[0].marks), len(tracks[1].marks)}, work)...)
	return pairs, float64(len(pairs)) / float64(min(len(routes[0]), len(routes[1])))
}

func matchBetween(tracks [2]*track, before, next pair, work *job) []pair {
	const fewest = 2 * reach / markSpacing // fewer are only the edges of a stretch that one run takes alone
	if min(next[0]-before[0], next[1]-before[1]) <= fewest {
		return nil
	}
	var lists [2][]int
	for side := range lists {
		for i := before[side] + 1; i < next[side]; i++ {
			lists[side] = append(lists[side], i)
		}
	}
	return match(tracks, lists, work)
}

// match returns the most and nearest pairs that keep the order of two lists of marks. Order is what tells apart the passes
// of a route that crosses itself.
func match(tracks [2]*track, lists [2][]int, work *job) (pairs []pair) {
	others := partners{tracks[1].marks, lists[1], grid{}}
	for j := range others.list {
		others.near.add(others.mark(j).at, j)
	}
	best := chains{ends: make([]int32, len(lists[1])+1), links: []link{{}}}
	var found []int
	for i, index := range lists[0] {
		if !work.goesOn(index, len(tracks[0].marks), markCost) {
			return nil
		}
		m := &tracks[0].marks[index]
		found = others.passes(found[:0], m, i*len(lists[1])/len(lists[0]))
		for _, j := range slices.Backward(found) { // so that a mark cannot follow itself
			best.offer(i, j, 2-m.at.apart(others.mark(j).at))
		}
	}
	for at := best.before(len(lists[1])); at != 0; at = best.links[at].previous {
		pairs = append(pairs, pair{lists[0][best.links[at].i], lists[1][best.links[at].j]})
	}
	slices.Reverse(pairs)
	return pairs
}

// partners is a list of marks that can be searched by place.
type partners struct {
	marks []mark
	list  []int
	near  grid
}

func (p *partners) mark(j int) *mark { return &p.marks[p.list[j]] }

// passes appends, in order, the nearest mark of each pass by m. Of very many laps, it looks only at those around the likely mark.
func (p *partners) passes(found []int, m *mark, likely int) []int {
	const searched = 2 * mostSearched
	isNearer := func(j int, apart float64) bool {
		return j >= 0 && j < len(p.list) && m.at.apart(p.mark(j).at) < apart && m.meets(p.mark(j))
	}
	for _, cell := range p.near.around(m.at) {
		middle, _ := slices.BinarySearch(cell, int32(likely))
		for _, number := range cell[max(middle-searched, 0):min(middle+searched, len(cell))] {
			j := int(number)
			if apart := m.at.apart(p.mark(j).at); apart < 1 && !isNearer(j-1, apart) && !isNearer(j+1, apart) && m.meets(p.mark(j)) {
				found = append(found, j)
			}
		}
	}
	slices.Sort(found)
	return found
}

// chains holds the best chain of pairs that ends before each mark of the second list, as a Fenwick tree.
type chains struct {
	ends  []int32 // of links
	links []link  // the first is the empty chain
}

type link struct {
	score          float64
	i, j, previous int32
}

func (c *chains) before(j int) (best int32) {
	for ; j > 0; j &= j - 1 {
		if c.links[c.ends[j]].score >= c.links[best].score {
			best = c.ends[j]
		}
	}
	return best
}

// offer adds a pair to the best chain that it can follow.
func (c *chains) offer(i, j int, worth float64) {
	previous := c.before(j)
	score := c.links[previous].score + worth
	if score <= c.links[c.before(j+1)].score {
		return
	}
	c.links = append(c.links, link{score, int32(i), int32(j), previous})
	for at := j + 1; at < len(c.ends) && c.links[c.ends[at]].score < score; at += 1 << bits.TrailingZeros(uint(at)) {
		c.ends[at] = int32(len(c.links) - 1)
	}
}
