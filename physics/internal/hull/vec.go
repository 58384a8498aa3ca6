package hull

import "math"

// Vec is a point or a direction, in the precision that sweeps are made in.
type Vec struct{ X, Y, Z float64 }

// Plus returns v + w × times.
func (v Vec) Plus(w Vec, times float64) Vec {
	return Vec{v.X + float64(w.X*times), v.Y + float64(w.Y*times), v.Z + float64(w.Z*times)}
}

func (v Vec) Minus(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

func (v Vec) Times(factor float64) Vec {
	return Vec{float64(v.X * factor), float64(v.Y * factor), float64(v.Z * factor)}
}

// Towards returns the point at a share of the way to w.
func (v Vec) Towards(w Vec, share float64) Vec { return v.Plus(w.Minus(v), share) }

func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) + float64(v.Z*w.Z) }

func (v Vec) Cross(w Vec) Vec {
	return Vec{float64(v.Y*w.Z) - float64(v.Z*w.Y), float64(v.Z*w.X) - float64(v.X*w.Z), float64(v.X*w.Y) - float64(v.Y*w.X)}
}

func (v Vec) Length() float64 { return math.Sqrt(v.Dot(v)) }

// Unit leaves a zero vector as it is.
func (v Vec) Unit() Vec {
	if length := v.Length(); length > 0 {
		return v.Times(1 / length)
	}
	return v
}
