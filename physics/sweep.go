package physics

const (
	restGap       = 1.0 / 32 // units that a sweep stops short of a plane
	groundNormalZ = 0.7      // the least z in the normal of a plane that can be stood on
)

// A hit is what a sweep met.
type hit struct {
	share  float64 // how much of the way is free, from 0 to 1
	normal Vector  // of the plane that ends the way; zero if no plane does
	inside bool    // the body began inside a solid
}

func (h hit) free() bool     { return h.share == 1 }
func (h hit) isGround() bool { return h.normal.Z >= groundNormalZ }

// nearer returns the hit with the lesser share, or h on a tie. The result began inside if either did.
func (h hit) nearer(other hit) hit {
	if other.share < h.share {
		h.share, h.normal = other.share, other.normal
	}
	h.inside = h.inside || other.inside
	return h
}

// sweep tells what the body would meet on the way from an origin by rate × time.
// Movement knows of the floor, the boxes and a map only through it (PM_PlayerTrace).
func (p *Player) sweep(from, rate Vector, time float64) hit {
	// The compiler inlines a function literal that is called once, even a long one.
	// Without this one, the calls make a frame about a sixth slower.
	return func() hit {
		half := halfHeight(p.State.Ducked)
		h := floor(p.Floor).sweep(from, rate, time, half)
		if p.World == nil {
			return h
		}
		if p.boxes.world != p.World {
			return p.sweepNewWorld(h, from, rate, time)
		}
		return h.nearer(p.boxes.sweep(from, rate, time, half))
	}()
}

// sweepNewWorld is for a map, which takes the floor's place, and for the first sweep among some boxes.
func (p *Player) sweepNewWorld(onFloor hit, from, rate Vector, time float64) hit {
	if p.World.IsMap() {
		return p.World.terrain.sweep(from, from.plus(rate, time), p.State.Ducked)
	}
	p.boxes = boxes{world: p.World}
	return onFloor.nearer(p.boxes.sweep(from, rate, time, halfHeight(p.State.Ducked)))
}

// stuckAt reports whether a body at an origin could not move at all.
func (p *Player) stuckAt(origin Vector) bool {
	return !p.sweep(origin, Vector{}, 0).free()
}

// freeShare is how much of a move happens before a plane at a distance stops it.
func freeShare(distance, move float64) float64 {
	if distance <= restGap {
		return 0
	}
	return (distance - restGap) / move
}
