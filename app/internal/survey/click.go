package survey

import (
	"math"

	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/words"
)

// Click picks the first ground at or under a height.
type Click struct{ X, Y, Under float64 }

// Spot is where a player stands for a click, which is the number-th. Its error is a sentence for the visitor.
func Spot(m *bsp.Map, c Click, number int) (physics.Vector, error) {
	s, err := standAt(m, c, number)
	if err != nil {
		return physics.Vector{}, err
	}
	return s.origin, nil
}

// standAt finds the plane under a click, which is the number-th.
func standAt(m *bsp.Map, c Click, number int) (*surface, error) {
	p := point{c.X, c.Y}
	ground := firstUnder(m, p, c.Under)
	if !ground.Stopped() {
		return nil, words.Error("survey.no-ground", "click", number)
	} else if !ground.OnGround() {
		return nil, words.Error("survey.steep", "click", number)
	}
	// The body may not fit right at the click: beside a wall, or by a higher block.
	const highestRest = 17 // units over the ground under its middle, on the steepest slope
	z := float64(ground.End.Z) + standingOrigin
	var covered *surface // by a clip brush, unless some place near has the very ground that was clicked
	for _, away := range []float64{0, 8, 16.5, 24} {
		for _, d := range []point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
			for _, lift := range []float64{1, highestRest, 2 * highestRest} {
				at := p.plus(d, away)
				h := m.Sweep(bsp.Standing, at.at(z+lift), at.at(z-highestRest))
				s := &surface{click: at, origin: h.End, normal: h.Normal}
				if h.OnGround() && restsOn(h, ground) {
					return s, nil
				} else if h.OnGround() && away == 0 && covered == nil {
					covered = s
				}
			}
		}
	}
	if covered == nil {
		return nil, words.Error("survey.no-room", "click", number)
	}
	return covered, nil
}

// firstUnder starts again lower down while it is in a solid, such as a storey that a view hides.
func firstUnder(m *bsp.Map, p point, height float64) (h bsp.Hit) {
	const stride, highest = 8, 4 * mapHeight
	top := min(height, highest) + 1
	for z := top; z > max(top-2*highest, -highest); z -= stride {
		h = m.Sweep(bsp.Point, p.at(z), p.at(-highest))
		if !h.Inside {
			return h
		}
	}
	return h
}

// restsOn reports whether a body has come down on the ground that a point did. On a slope it rests higher, on a corner.
func restsOn(body, ground bsp.Hit) bool {
	over := float64(body.End.Z-ground.End.Z) - standingOrigin
	return body.Normal.Z < 1 || math.Abs(over) < 1
}
