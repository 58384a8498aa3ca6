package physics

// restGap is how far, in units, a collision keeps the body from a face.
const restGap = 1.0 / 32

// A face is what a sweep met.
type face uint8

const (
	noFace face = iota // the way was free, or began inside a box
	wallX              // its normal lies along x
	wallY
	top
	underside
)

var up, down = Vector{Z: 1}, Vector{Z: -1}

// A hit is where a sweep ended.
type hit struct {
	end   Vector
	share float64 // of the way, that was free
	face  face
}

func (h hit) free() bool {
	return h.share == 1
}

// sweep carries the present body from an origin by rate × time, until it meets
// the floor or the World. Nothing else decides where a body goes (PM_PlayerTrace).
func (p *Player) sweep(from, rate Vector, time float64) hit {
	h := hit{end: from.plus(rate, time), share: 1}
	half := halfHeight(p.State.Ducked)
	clearance, drop := float64(from.Z)-half-p.Floor, float64(-float64(rate.Z)*time)
	if drop > clearance && drop > 0 {
		h.share, h.face = freeShare(clearance, drop), top
	}
	if p.World != nil {
		if share, met := p.World.sweep(from, h.end, half); share < h.share {
			h.share, h.face = share, met
		}
	}
	if h.free() {
		return h
	}
	h.end = from.plus(rate, float64(time*h.share))
	if h.end != from && p.World.holds(h.end, half) { // by rounding, at a corner or far from the map's centre
		h.end, h.share = from, 0
	}
	return h
}

// freeShare is how much of a move happens before a face at a distance stops it.
func freeShare(distance, move float64) float64 {
	if distance <= restGap {
		return 0
	}
	return (distance - restGap) / move
}

func (p *Player) fitsStanding(origin Vector) bool {
	return float64(origin.Z)-StandingHeight/2 >= p.Floor && !p.World.holds(origin, StandingHeight/2)
}
