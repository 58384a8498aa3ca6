package physics

import "math"

// Vector is a position or a velocity. Z points up.
type Vector struct{ X, Y, Z float32 }

var up, down = Vector{Z: 1}, Vector{Z: -1}

// along returns the vector that has a value on one axis, and 0 on the others.
func along(axis int, value float32) Vector {
	var v [3]float32
	v[axis] = value
	return Vector{v[0], v[1], v[2]}
}

// DistanceTo is the horizontal distance between two positions.
func (v Vector) DistanceTo(other Vector) float64 {
	return length(float64(other.X)-float64(v.X), float64(other.Y)-float64(v.Y))
}

// plus returns v + rate × time.
func (v Vector) plus(rate Vector, time float64) Vector {
	return Vector{
		float32(float64(v.X) + float64(float64(rate.X)*time)),
		float32(float64(v.Y) + float64(float64(rate.Y)*time)),
		float32(float64(v.Z) + float64(float64(rate.Z)*time)),
	}
}

func (v Vector) dot(other Vector) float64 {
	a, b := v.axes(), other.axes()
	return float64(a[0]*b[0]) + float64(a[1]*b[1]) + float64(a[2]*b[2])
}

func (v Vector) axes() [3]float64 {
	return [3]float64{float64(v.X), float64(v.Y), float64(v.Z)}
}

// ordered returns the least and the greatest corner of the box between two points.
func ordered(a, b Vector) (low, high Vector) {
	if b.X < a.X { // branches are quicker than min and max in WebAssembly
		a.X, b.X = b.X, a.X
	}
	if b.Y < a.Y {
		a.Y, b.Y = b.Y, a.Y
	}
	if b.Z < a.Z {
		a.Z, b.Z = b.Z, a.Z
	}
	return a, b
}

// length avoids math.Hypot, whose last bit depends on the processor.
func length(x, y float64) float64 {
	return math.Sqrt(float64(x*x) + float64(y*y))
}
