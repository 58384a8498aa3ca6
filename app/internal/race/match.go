package race

import "slices"

// pair is a mark of each track, at one place.
type pair [2]int

// matchTracks pairs the routes first. Where both then have marks left over, as when both fail the same jump, it pairs those too.
// shared is the share of the shorter route that has a partner.
func matchTracks(tracks [2]*track, work *job) (pairs []pair, shared float64) {
	routes := [2][]int{tracks[0].route, tracks[1].route}
	work.stage(0.75)
	onRoutes := joinSlips(tracks, match(tracks, routes, work))
	work.stage(0.8)
	before := pair{-1, -1}
	for _, next := range onRoutes {
		pairs = append(append(pairs, matchBetween(tracks, before, next, work)...), next)
		before = next
	}
	pairs = append(pairs, matchBetween(tracks, before, pair{len(tracks[0].marks), len(tracks[1].marks)}, work)...)
	return pairs, float64(len(pairs)) / float64(min(len(routes[0]), len(routes[1])))
}

// joinSlips leaves out the few pairs between two failed tries, of either run, so that slips at one jump count as one place.
func joinSlips(tracks [2]*track, pairs []pair) (kept []pair) {
	const near = reach / markSpacing
	since := near + 1 // pairs since the last slip
	for i, p := range pairs {
		if i > 0 && triesBetween(tracks, pairs[i-1], p) != [2]int{} {
			if since <= near {
				kept = kept[:len(kept)-since]
			}
			since = 0
		}
		kept, since = append(kept, p), since+1
	}
	return kept
}

func triesBetween(tracks [2]*track, before, next pair) (tries [2]int) {
	for side, t := range tracks {
		for i := before[side] + 1; i <= min(next[side], len(t.marks)-1); i++ {
			if t.marks[i].teleported || t.fell[t.marks[i].moment] {
				tries[side]++
			}
		}
	}
	return tries
}

func matchBetween(tracks [2]*track, before, next pair, work *job) []pair {
	const fewest = 2 * reach / markSpacing // fewer are only the edges of a stretch that one run takes alone
	if min(next[0]-before[0], next[1]-before[1]) <= fewest {
		return nil
	}
	if tries := triesBetween(tracks, before, next); tries[0] != tries[1] { // any try would fit any other, and strew the loss along them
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
