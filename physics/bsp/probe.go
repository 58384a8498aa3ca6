package bsp

import (
	"fuser2/physics"
	"fuser2/physics/internal/hull"
)

// Body is what Sweep carries.
type Body uint8

// The bodies. A Point passes through clip brushes.
const (
	Standing = Body(hull.Standing)
	Ducked   = Body(hull.Ducked)
	Point    = Body(hull.Point)
)

// Hit is where a sweep ends: 1/32 of a unit before a face, if it meets one.
type Hit struct {
	End    physics.Vector
	Normal physics.Vector // zero if it meets no face
	Inside bool           // it began in a solid, and did not move
}

// Stopped reports whether the sweep met a face after a start in the open.
func (h Hit) Stopped() bool { return !h.Inside && h.Normal != physics.Vector{} }

// OnGround reports whether that face can be stood on.
func (h Hit) OnGround() bool { return !h.Inside && h.Normal.Z >= groundNormalZ }

// Sweep carries the centre of a body along a line, among the solids of the map as it was built.
func (m *Map) Sweep(body Body, from, to physics.Vector) Hit {
	var h hull.Hit
	view := hull.View{Map: m.hulls}
	view.Sweep(&h, hull.Body(body), vecOf(from), vecOf(to), hull.Solids)
	return Hit{vectorOf(vecOf(from).Towards(vecOf(to), h.Share)), vectorOf(h.Normal), h.Inside}
}

// Footing cuts a convex polygon down to the origins at which a standing player has room, and ground under the feet.
// The pieces are convex too. It reports false if the map is too intricate there.
func (m *Map) Footing(polygon []physics.Vector) (pieces [][]physics.Vector, found bool) {
	cut, found := m.hulls.Footing(converted(polygon, vecOf))
	return converted(cut, func(piece []hull.Vec) []physics.Vector { return converted(piece, vectorOf) }), found
}

func converted[From, To any](all []From, convert func(From) To) []To {
	result := make([]To, len(all))
	for i, one := range all {
		result[i] = convert(one)
	}
	return result
}

func vecOf(v physics.Vector) hull.Vec {
	return hull.Vec{X: float64(v.X), Y: float64(v.Y), Z: float64(v.Z)}
}

func vectorOf(v hull.Vec) physics.Vector {
	return physics.Vector{X: float32(v.X), Y: float32(v.Y), Z: float32(v.Z)}
}
