package survey

import (
	"cmp"
	"math"
	"slices"

	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Flight is the shortest for the body between two surfaces. Lengths are in units.
type Flight struct {
	From, To physics.Vector // the middle of the feet, on the very edges
	Gap      float64        // the flight and the body's 32; 0 if the body reaches from one surface to the other
	Rise     float64
	Pit      float64 // how far the ground under its middle is below its lower end; infinite if there is none
	Headroom float64 // over a player who stands as high as its higher end; infinite under an open sky

	takeoff, landing *surface
	ahead            point
}

// flightBetween takes two surfaces with their pieces. The second is that of the number-th click.
func flightBetween(m *bsp.Map, a, b *surface, number int) (Flight, error) {
	line := a.click.to(b.click)
	if line.length() > 2*link.MaxSpan {
		return Flight{}, words.Error("survey.far", "from", number-1, "to", number, "units", line.length(), "most", 2*link.MaxSpan)
	}
	joined := func() bool { return a.bears(&physics.State{Origin: b.origin, OnGround: true}) }
	if joined() && line.length() > 0 { // one floor may lead round a pit: only the way across it counts then
		a, b = new(*a), new(*b)
		between := corridor(a.click, line.unit(), line.length(), physics.BodyWidth)
		if err := cmp.Or(a.spread(m, between), b.spread(m, between)); err != nil {
			return Flight{}, err
		}
	}
	if joined() {
		return Flight{}, words.Error("survey.same", "from", number-1, "to", number)
	}
	s := shortest(a, b)
	f := Flight{From: s.from.at(a.feet(s.from)), To: s.to.at(b.feet(s.to)), takeoff: a, landing: b, ahead: s.from.to(s.to).unit()}
	f.Gap = hundredths(s.length() + physics.BodyWidth)
	if s.length() <= touching {
		s, f.ahead = ledge(a, b, s)
		f.From, f.To, f.Gap = s.from.at(a.feet(s.from)), s.to.at(b.feet(s.to)), 0
	}
	if f.ahead == (point{}) {
		return Flight{}, words.Error("survey.stacked", "from", number-1, "to", number)
	}
	f.Rise = hundredths(float64(f.To.Z - f.From.Z))
	f.measureRoom(m)
	return f, nil
}

// shortest picks, where several flights are as short, the one nearest the clicks that keeps clear of the corners.
func shortest(a, b *surface) span {
	const tie = 0.005 // units
	var spans []span
	least := math.Inf(1)
	for _, p := range a.pieces {
		around := p.bounds()
		for _, q := range b.pieces {
			if around.distanceTo(q.bounds()) > least+tie {
				continue
			}
			for _, s := range spansBetween(p, q) {
				if s.length() <= least+tie {
					spans, least = append(spans, s), min(least, s.length())
				}
			}
		}
	}
	spans = slices.DeleteFunc(spans, func(s span) bool { return s.length() > least+tie })
	middle := a.click.plus(a.click.to(b.click), 0.5)
	best := slices.MinFunc(spans, func(s, t span) int { return cmp.Compare(s.from.to(middle).length(), t.from.to(middle).length()) })
	left, low, high := best.from.to(best.to).unit().left(), 0.0, 0.0
	for _, s := range spans {
		low, high = min(low, best.from.to(s.from).dot(left)), max(high, best.from.to(s.from).dot(left))
	}
	clear := min(physics.BodyWidth, (high-low)/2)
	shift := min(max(best.from.to(middle).dot(left), low+clear), high-clear)
	if moved := (span{best.from.plus(left, shift), best.to.plus(left, shift)}); a.holds(moved.from) && b.holds(moved.to) {
		return moved
	}
	return best
}

// ledge is for surfaces that meet, seen from above. The way then leads straight over the edge of the higher one.
func ledge(a, b *surface, meeting span) (_ span, ahead point) {
	lower, higher, sign := a, b, 1.0
	if a.feet(meeting.from) > b.feet(meeting.to) {
		lower, higher, sign = b, a, -1
	}
	way := span{lower.click, meeting.from}
	for _, piece := range higher.pieces {
		if s := (span{lower.click, piece.nearestTo(lower.click)}); s.length() < way.length() && lower.holds(s.to) {
			way = s
		}
	}
	if way.length() <= touching {
		return meeting, point{}
	}
	return span{way.to, way.to}, point{}.plus(way.from.to(way.to).unit(), sign)
}

// measureRoom looks down from the middle of the flight, and up from all along it.
func (f *Flight) measureRoom(m *bsp.Map) {
	const stride = 8 // units
	from, length := pointOf(f.From), f.From.DistanceTo(f.To)
	z := float64(max(f.From.Z, f.To.Z)) + standingOrigin + run.RestingFeet
	room := func(gone, sign float64) float64 {
		p := from.plus(f.ahead, gone)
		if h := m.Sweep(bsp.Standing, p.at(z), p.at(z+sign*mapHeight)); h.Stopped() {
			return sign * (float64(h.End.Z) - z)
		}
		return math.Inf(1)
	}
	if f.Gap > 0 {
		f.Pit = hundredths(max(room(length/2, -1)-math.Abs(f.Rise), 0))
	}
	f.Headroom = room(length, 1)
	for gone := 0.0; gone < length; gone += stride {
		f.Headroom = min(f.Headroom, room(gone, 1))
	}
	f.Headroom = hundredths(f.Headroom + run.RestingFeet)
}
