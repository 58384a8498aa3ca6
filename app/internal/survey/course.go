package survey

import (
	"math"

	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// Row is the flights between surfaces of a map, and the course that stands for them.
type Row struct {
	Flights []Flight
	Course  link.Course
	// The course has one pit and one ceiling: those of its first gap, and of its lowest flight. They are within their keys' ranges.
	Pit, Headroom float64
	Turns         bool // the flights are not in one line, as the course's are

	m *bsp.Map
}

// Measure finds the row over the surfaces of two clicks or more. Its error is a sentence for the visitor.
func Measure(m *bsp.Map, clicks []Click) (*Row, error) {
	if len(clicks) < 2 || len(clicks) > link.MaxBlocks+1 {
		return nil, words.Error("survey.clicks", "count", len(clicks), "most", link.MaxBlocks+1)
	}
	row := &Row{m: m}
	var before *surface
	for i, click := range clicks {
		s, err := standAt(m, click, i+1)
		if err == nil {
			err = s.spread(m, s.surroundings())
		}
		if err == nil && i > 0 {
			err = row.add(before, s, i+1)
		}
		if err != nil {
			return nil, err
		}
		before = s
	}
	row.layOut()
	return row, nil
}

func (r *Row) add(from, to *surface, number int) error {
	f, err := flightBetween(r.m, from, to, number)
	switch {
	case err != nil:
		return err
	case f.Gap > link.MaxSpan:
		return words.Error("survey.wide", "from", number-1, "to", number, "gap", f.Gap, "most", link.MaxSpan)
	case math.Abs(f.Rise) > link.MaxRise:
		return words.Error("survey.high", "from", number-1, "to", number, "rise", math.Abs(f.Rise), "most", link.MaxRise)
	}
	r.Flights = append(r.Flights, f)
	return nil
}

func (r *Row) layOut() {
	const straightOn = 0.9998 // the cosine of about one degree
	r.Headroom = math.Inf(1)
	lowest, pitFloor := math.Inf(1), math.Inf(1)
	for i, f := range r.Flights {
		r.Course = append(r.Course, link.Block{Gap: f.Gap, Length: r.lengthAfter(i), Rise: f.Rise}.Nearest())
		r.Headroom, r.Turns = min(r.Headroom, f.Headroom), r.Turns || f.ahead.dot(r.Flights[0].ahead) < straightOn
		lowerEnd := float64(min(f.From.Z, f.To.Z))
		lowest = min(lowest, lowerEnd)
		if f.Gap > 0 && math.IsInf(pitFloor, 1) {
			pitFloor = lowerEnd - f.Pit
		}
	}
	pit := link.Lookup("pit")
	r.Pit = hundredths(min(max(lowest-pitFloor, pit.Min), pit.Max))
	if r.Headroom > link.Lookup("headroom").Max {
		r.Headroom = 0
	}
}

// lengthAfter is that of the block that a flight lands on: up to the next take-off, or to the far end of the last.
func (r *Row) lengthAfter(i int) float64 {
	f := &r.Flights[i]
	length := f.landing.extent(pointOf(f.To), f.ahead)
	if i+1 < len(r.Flights) {
		next := &r.Flights[i+1]
		across := pointOf(f.To).to(pointOf(next.From))
		length = across.length()
		if mean := f.ahead.plus(next.ahead, 1); mean.length() > 1 { // a shift to the side between two flights is no length
			length = across.dot(mean.unit())
		}
		if next.Gap == 0 && next.Rise > 0 {
			length += physics.BodyWidth // the body cannot hang over an end at which a wall stands
		}
	}
	if f.Gap == 0 && f.Rise < 0 {
		length += physics.BodyWidth
	}
	return math.Round(10*(length-physics.BodyWidth)) / 10
}

// Keys are the three of a link that hold the row, each with its value.
func (r *Row) Keys() [][2]string {
	return [][2]string{{"course", r.Course.String()}, {"pit", link.FormatNumber(r.Pit)}, {"headroom", link.FormatNumber(r.Headroom)}}
}
