package physics

// A floor is the height of an endless level plane, with solid under it.
type floor float64

// sweep meets the floor with a body whose feet are half below its origin. The floor
// stops only a move down, so a body that it was raised into can still walk and jump.
func (f floor) sweep(from, rate Vector, time, half float64) hit {
	height, drop := float64(from.Z)-half-float64(f), float64(-float64(rate.Z)*time)
	h := hit{share: 1, inside: height < 0}
	if drop > height && drop > 0 {
		h.share, h.normal = freeShare(height, drop), up
	}
	return h
}
