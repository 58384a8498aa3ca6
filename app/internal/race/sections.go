package race

import "fuser2/physics"

// The length of a section, in units. Where only one run goes, it can be longer.
const shortestSection, longestSection = 128, 480

// Section is a jump or two of the route. Each pair in it is A's and B's.
type Section struct {
	From, To                 physics.Vector // A's origin
	FromDistance, ToDistance float64        // units along the route
	FromMs, ToMs             [2]int         // game time
	First, Last              [2]int         // frames
	LostMs                   int            // B's time less A's
	Cause                    Cause          // of the loss, for whichever run had it
}

// Loser is the run that took longer here.
func (s *Section) Loser() Side {
	if s.LostMs < 0 {
		return A
	}
	return B
}

// cuts picks the gates that bound the sections: those just before the first track's jumps and teleports, and more on a long way
// without one. An end that the runs do not share is a section of its own.
func cuts(first *track, gates []gate, apart ends) []int {
	last := len(gates) - 1
	picked, moment := []int{0}, 1
	for i := 1; i < last; i++ {
		jumps := false
		for ; moment < len(first.places) && first.ms(moment) <= gates[i+1].ms[0]; moment++ {
			leaves := first.Run.Frames[first.First+moment-1].Report.Jumped || first.teleportsTo(moment)
			jumps = jumps || leaves && first.ms(moment) > gates[i].ms[0]
		}
		from := gates[picked[len(picked)-1]].way
		fits := gates[i].way-from >= shortestSection && gates[last].way-gates[i].way >= shortestSection/2
		if fits && (jumps || gates[i+1].way-from > longestSection) || i == 1 && apart.start || i == last-1 && apart.finish {
			picked = append(picked, i)
		}
	}
	return append(picked, last)
}

func (c *Comparison) section(from, to *gate, cause Cause) Section {
	s := Section{FromDistance: from.distance, ToDistance: to.distance, FromMs: from.ms, ToMs: to.ms, Cause: cause}
	s.LostMs = to.ms[B] - from.ms[B] - (to.ms[A] - from.ms[A])
	for side, e := range c.Entrants {
		s.First[side], s.Last[side] = e.framesBetween(from.ms[side], to.ms[side])
	}
	s.From, s.To = c.Entrants[A].originAt(from.ms[A]), c.Entrants[A].originAt(to.ms[A])
	return s
}

// framesBetween returns those that have a part in a stretch of game time, or else the nearest.
func (e *Entrant) framesBetween(fromMs, toMs int) (first, last int) {
	last = e.frameAt(float64(toMs))
	return min(e.frameAt(float64(fromMs+1)), last), last
}

func (e *Entrant) frameAt(ms float64) int { return min(max(e.Run.FrameAt(ms), e.First), e.Last) }

// stateAt is that of the frame's end that is nearest to a game time.
func (e *Entrant) stateAt(ms int) *physics.State {
	frame := e.frameAt(float64(ms))
	f := &e.Run.Frames[frame]
	if ms-f.StartMs() < int(f.EndMs)-ms {
		return e.Run.Before(frame)
	}
	return &f.State
}

func (e *Entrant) originAt(ms int) physics.Vector { return e.stateAt(ms).Origin }
