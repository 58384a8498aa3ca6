package survey

import (
	"math"
	"slices"

	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// A surface is all the places on one plane that a standing player's origin can reach without leaving the ground.
type surface struct {
	click  point
	origin physics.Vector // of a player who stands there
	normal physics.Vector
	pieces []polygon
}

const (
	standingOrigin = physics.StandingHeight / 2 // units over the feet
	touching       = 0.05                       // units within which two places are one
)

// feet is the height of a player's at a place of the plane.
func (s *surface) feet(p point) float64 {
	climb := -pointOf(s.origin).to(p).dot(pointOf(s.normal)) / float64(s.normal.Z)
	return float64(s.origin.Z) + climb - standingOrigin - run.RestingFeet
}

// spread finds the surface's pieces within a convex outline.
func (s *surface) spread(m *bsp.Map, outline polygon) error {
	var corners []physics.Vector
	for _, p := range outline {
		corners = append(corners, p.at(s.feet(p)+standingOrigin))
	}
	const mostPieces = 20_000
	cut, found := m.Footing(corners)
	if !found || len(cut) > mostPieces {
		return words.Error("survey.intricate")
	}
	rest := make([]polygon, len(cut))
	for i, piece := range cut {
		rest[i] = polygonOf(piece)
	}
	s.pieces = nil
	for reached := []polygon{{s.click}}; len(reached) > 0; reached = reached[1:] {
		from := reached[0]
		bounds := from.bounds()
		rest = slices.DeleteFunc(rest, func(piece polygon) bool {
			joined := bounds.distanceTo(piece.bounds()) <= touching && nearest(from, piece).length() <= touching
			if joined {
				s.pieces, reached = append(s.pieces, piece), append(reached, piece)
			}
			return joined
		})
	}
	if s.pieces == nil { // the body just fits there, and nowhere around
		s.pieces = []polygon{{s.click}}
	}
	return nil
}

// surroundings are as much of a plane as a course could use.
func (s *surface) surroundings() polygon {
	return corridor(s.click, point{1, 0}, 0, link.MaxSpan)
}

// corridor is the rectangle around a line from a point, with a margin on all sides.
func corridor(from, ahead point, length, margin float64) polygon {
	back, front := from.plus(ahead, -margin), from.plus(ahead, length+margin)
	left := ahead.left()
	return polygon{back.plus(left, -margin), front.plus(left, -margin), front.plus(left, margin), back.plus(left, margin)}
}

func (s *surface) holds(p point) bool {
	return slices.ContainsFunc(s.pieces, func(piece polygon) bool { return p.to(piece.nearestTo(p)).length() <= touching })
}

// bears reports whether a player stands on the surface.
func (s *surface) bears(state *physics.State) bool {
	p := pointOf(state.Origin)
	return state.OnGround && math.Abs(state.Feet()-s.feet(p)) < physics.GroundReach && s.holds(p)
}

// extent is how far the surface goes on from one of its places.
func (s *surface) extent(from, ahead point) (units float64) {
	for stride := 8.0; stride > 0.001; stride /= 2 {
		for units < 2*link.MaxSpan && s.holds(from.plus(ahead, units+stride)) {
			units += stride
		}
	}
	return max(units-touching, 0)
}
