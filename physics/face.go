package physics

import "fuser2/physics/internal/hull"

// alongFaces returns what is left of a velocity among the faces that it has met.
func alongFaces(u hull.Vec, faces []hull.Vec) (v hull.Vec) {
	for i, face := range faces {
		v = clipped(u, face)
		free := true
		for j, other := range faces {
			free = free && (j == i || v.Dot(other) >= 0)
		}
		if free {
			return v
		}
	}
	if len(faces) != 2 {
		return hull.Vec{}
	}
	crease := faces[0].Cross(faces[1]) // the game does not make it a unit, so a shallow crease costs speed
	return crease.Times(crease.Dot(v))
}

// clipped takes away the speed into a face (PM_ClipVelocity).
func clipped(v, normal hull.Vec) hull.Vec {
	left := narrow(v.Plus(normal, -v.Dot(normal)))
	return hull.Vec{X: stopIfTiny(left.X), Y: stopIfTiny(left.Y), Z: stopIfTiny(left.Z)}
}

// featureOf names a face. Level ground is no feature.
func featureOf(normal hull.Vec) Feature {
	const upright, level = 0.1, 0.9999
	switch {
	case normal.Z >= level:
		return NoFeature
	case normal.Z >= upright:
		return Slope
	case normal.Z <= -upright:
		return Ceiling
	default:
		return Wall
	}
}
