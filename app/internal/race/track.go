package race

import (
	"math"

	"fuser2/physics"
)

const (
	markSpacing = 24 // units
	jumpHeight  = 64 // units that the feet rise in a ducked jump
	leastDrop   = 32 // units below the take-off, for a landing that may be a fall
)

// track is an entrant's span as a line through space. Its moment 0 is before the first frame, and moment k after k frames.
type track struct {
	*Entrant
	places []point // at each moment; the height is the feet's, without the arcs of jumps
	marks  []mark
	route  []int        // the marks that are not of a failed try
	fell   map[int]bool // the moments at which a failed try lands
}

// mark is a place on a track. Marks are evenly spaced, so standing still makes none.
type mark struct {
	at, heading point
	moment      int
	way         float64 // units since the start, without teleports
	flatWay     float64 // the same, seen from above
	teleported  bool    // from the mark before
	dropsFrom   int     // for a landing well below its take-off, the last mark before that; else −1
}

func (t *track) state(moment int) *physics.State { return t.Run.Before(t.First + moment) }

// ms is the game time at a moment.
func (t *track) ms(moment int) int {
	if moment == 0 {
		return t.StartMs()
	}
	return int(t.Run.Frames[t.First+moment-1].EndMs)
}

// teleportsTo reports whether the frame before a moment moves the player further than speed can, or a lost packet.
func (t *track) teleportsTo(moment int) bool {
	const push, slack = 1000, 48 // units/s that the velocity may not show, and units
	from, to := t.state(moment-1), t.state(moment)
	moved := pointOf(to.Origin).minus(pointOf(from.Origin)).length()
	if moved < slack {
		return t.notes[t.First+moment-1].teleports
	}
	speed := max(pointOf(from.Velocity).length(), pointOf(to.Velocity).length()) + push
	return t.notes[t.First+moment-1].teleports || moved > slack+speed*float64(t.ms(moment)-t.ms(moment-1))/1000
}

func pointOf(v physics.Vector) point { return point{float64(v.X), float64(v.Y), float64(v.Z)} }

// newTrack returns a part of one if the job is cancelled.
func newTrack(e *Entrant, work *job) *track {
	count := e.Last - e.First + 2
	t := &track{Entrant: e, places: make([]point, 0, count)}
	level, ground, takeoff := t.state(0).Feet(), t.state(0).Feet(), 0
	for moment := 0; moment < count && work.goesOn(moment, count, frameCost); moment++ {
		s, teleported := t.state(moment), moment > 0 && t.teleportsTo(moment)
		level = min(max(level, s.Feet()-jumpHeight), s.Feet())
		if s.OnGround || teleported {
			level = s.Feet()
		}
		place := point{float64(s.Origin.X), float64(s.Origin.Y), level}
		t.places = append(t.places, place)
		switch {
		case teleported:
			t.mark(moment-1, false)
			t.mark(moment, true)
		case s.OnGround && level < ground-leastDrop:
			t.mark(moment, false)
			t.marks[len(t.marks)-1].dropsFrom = takeoff
		case moment == 0, moment == count-1, place.minus(t.marks[len(t.marks)-1].at).length() >= markSpacing:
			t.mark(moment, false)
		}
		if s.OnGround || teleported {
			ground, takeoff = level, len(t.marks)-1
		}
	}
	t.findHeadings()
	return t
}

func (t *track) mark(moment int, teleported bool) {
	m := mark{at: t.places[moment], moment: moment, teleported: teleported, dropsFrom: -1}
	if len(t.marks) > 0 {
		before := &t.marks[len(t.marks)-1]
		if before.moment == moment {
			return
		}
		m.way, m.flatWay = before.way, before.flatWay
		if step := m.at.minus(before.at); !teleported {
			m.way, m.flatWay = m.way+step.length(), m.flatWay+step.flat().length()
		}
	}
	t.marks = append(t.marks, m)
}

// findHeadings looks a few marks each way, which evens out the strafes. A heading is level unless it is mostly up or down.
func (t *track) findHeadings() {
	const around = 2
	for i := range t.marks {
		from, to := i, i
		for from > max(i-around, 0) && !t.marks[from].teleported {
			from--
		}
		for to < min(i+around, len(t.marks)-1) && !t.marks[to+1].teleported {
			to++
		}
		heading := t.marks[to].at.minus(t.marks[from].at)
		if math.Abs(heading.z) <= heading.flat().length() {
			heading = heading.flat()
		}
		t.marks[i].heading = heading.unit()
	}
}

// meets reports whether two marks are within reach, and head the same way to 60°.
func (m *mark) meets(other *mark) bool {
	return m.at.apart(other.at) < 1 && (m.heading.dot(other.heading) > 0.5 || m.heading == other.heading)
}
