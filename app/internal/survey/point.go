package survey

import (
	"math"

	"fuser2/physics"
)

// A point is a place or a direction, seen from above.
type point struct{ x, y float64 }

func pointOf(v physics.Vector) point { return point{float64(v.X), float64(v.Y)} }

func (p point) at(z float64) physics.Vector {
	return physics.Vector{X: float32(p.x), Y: float32(p.y), Z: float32(z)}
}

func (p point) plus(q point, times float64) point { return point{p.x + q.x*times, p.y + q.y*times} }
func (p point) to(q point) point                  { return q.plus(p, -1) }
func (p point) dot(q point) float64               { return p.x*q.x + p.y*q.y }
func (p point) length() float64                   { return math.Hypot(p.x, p.y) }
func (p point) left() point                       { return point{-p.y, p.x} }

// unit leaves no direction as it is.
func (p point) unit() point {
	if length := p.length(); length > 0 {
		return point{p.x / length, p.y / length}
	}
	return p
}

// hundredths rounds a length as links do.
func hundredths(units float64) float64 { return math.Round(100*units)/100 + 0 }
