package race

import "math"

// gate is a place that both runs pass.
type gate struct {
	ms       [2]int  // each run's game time there
	way      float64 // units along the first track, with its failed tries
	distance float64 // units along A's route
}

// gatesOf times each pair, between the start and the finish. Times are whole ms, so that the sections add up exactly.
func gatesOf(tracks [2]*track, pairs []pair, work *job) []gate {
	first, second := tracks[0], tracks[1]
	finish := gate{ms: [2]int{first.StartMs() + first.Ms(), second.StartMs() + second.Ms()}, way: first.marks[len(first.marks)-1].way}
	gates := append(make([]gate, 0, len(pairs)+2), gate{ms: [2]int{first.StartMs(), second.StartMs()}})
	for i := 0; i < len(pairs) && work.goesOn(i, len(pairs), markCost); i++ {
		m, before := &first.marks[pairs[i][0]], &gates[len(gates)-1]
		ms, crosses := second.crossing(m, pairs[i][1])
		g := gate{ms: [2]int{first.ms(m.moment), ms}, way: m.way}
		if crosses && g.ms[1] >= before.ms[1] && g.ms != before.ms && g.ms != finish.ms {
			gates = append(gates, g)
		}
	}
	return append(gates, finish)
}

// crossing is the game time, around one of its own marks, at which the track draws level with another's.
// It lies between frames, so the two may differ in fps.
func (t *track) crossing(m *mark, own int) (ms int, crosses bool) {
	if t.marks[own].at == m.at {
		return t.ms(t.marks[own].moment), true
	}
	nearest := math.Inf(1)
	for moment := t.marks[max(own-1, 0)].moment + 1; moment <= t.marks[min(own+1, len(t.marks)-1)].moment; moment++ {
		short, past := -t.places[moment-1].minus(m.at).dot(m.heading), t.places[moment].minus(m.at).dot(m.heading)
		if apart := t.places[moment].apart(m.at); short > 0 && past >= 0 && apart < nearest && !t.teleportsTo(moment) {
			length := float64(t.ms(moment) - t.ms(moment-1))
			ms, nearest, crosses = t.ms(moment-1)+int(math.Round(length*short/(short+past))), apart, true
		}
	}
	return ms, crosses
}

// measure gives the gates their distance along this track's route, whose times are on one side of them.
func (t *track) measure(gates []gate, side int) {
	at, distance := 0, 0.0
	leg := func() (units float64, fromMs, toMs int) {
		from, to := &t.marks[t.route[at]], &t.marks[t.route[at+1]]
		if units = to.at.minus(from.at).length(); to.teleported {
			units = 0
		}
		return units, t.ms(from.moment), t.ms(to.moment)
	}
	for i := range gates {
		ms, part := gates[i].ms[side], 0.0
		for ; at+1 < len(t.route); at++ {
			units, fromMs, toMs := leg()
			if ms < toMs {
				part = units * float64(max(ms-fromMs, 0)) / float64(max(toMs-fromMs, 1))
				break
			}
			distance += units
		}
		gates[i].distance = distance + part
	}
}
