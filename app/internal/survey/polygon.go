package survey

import (
	"math"

	"fuser2/physics"
)

// A polygon is convex, and runs anticlockwise.
type polygon []point

func polygonOf(corners []physics.Vector) (g polygon) {
	for _, c := range corners {
		g = append(g, pointOf(c))
	}
	return g
}

// nearestTo returns p itself if that is inside.
func (g polygon) nearestTo(p point) (best point) {
	inside, least := len(g) > 2, math.Inf(1)
	for i, a := range g {
		edge := a.to(g[(i+1)%len(g)])
		inside = inside && edge.left().dot(a.to(p)) >= 0
		q := a.plus(edge, min(max(a.to(p).dot(edge)/max(edge.dot(edge), math.SmallestNonzeroFloat64), 0), 1))
		if d := p.to(q); d.dot(d) < least {
			best, least = q, d.dot(d)
		}
	}
	if inside && g.bounds().distanceTo(bounds{p, p}) == 0 { // a flat polygon has every point of its line "inside"
		return p
	}
	return best
}

// A span leads from one place to another.
type span struct{ from, to point }

func (s span) length() float64 { return s.from.to(s.to).length() }

// spansBetween returns those from each corner to the nearest place of the other polygon, and those where edges cross.
// The shortest way between the two is among them.
func spansBetween(a, b polygon) (spans []span) {
	for _, p := range a {
		spans = append(spans, span{p, b.nearestTo(p)})
	}
	for i, q := range b {
		spans = append(spans, span{a.nearestTo(q), q})
		edge := q.to(b[(i+1)%len(b)])
		for j, p := range a {
			side := p.to(a[(j+1)%len(a)])
			across := edge.left().dot(side)
			alongSide, alongEdge := edge.left().dot(p.to(q))/across, side.left().dot(p.to(q))/across
			if 0 <= alongSide && alongSide <= 1 && 0 <= alongEdge && alongEdge <= 1 {
				spans = append(spans, span{p.plus(side, alongSide), p.plus(side, alongSide)})
			}
		}
	}
	return spans
}

func nearest(a, b polygon) span {
	spans := spansBetween(a, b)
	best := spans[0]
	for _, s := range spans {
		if s.length() < best.length() {
			best = s
		}
	}
	return best
}

type bounds struct{ low, high point }

func (g polygon) bounds() bounds {
	b := bounds{g[0], g[0]}
	for _, p := range g {
		b = bounds{point{min(b.low.x, p.x), min(b.low.y, p.y)}, point{max(b.high.x, p.x), max(b.high.y, p.y)}}
	}
	return b
}

func (b bounds) distanceTo(c bounds) float64 {
	return point{max(b.low.x-c.high.x, c.low.x-b.high.x, 0), max(b.low.y-c.high.y, c.low.y-b.high.y, 0)}.length()
}
