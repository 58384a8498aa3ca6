package hull

import "math"

// A Room is a box in which a body meets nothing but, perhaps, a level floor.
type Room struct {
	Low, High Vec
	Floor     float64 // the height over which an origin is free
	Plain     bool    // it has no liquid, ladder or trigger
}

// RoomAround returns a room among the volumes of some kinds. It is empty for an origin in a solid, or in no cell.
func (v *View) RoomAround(body Body, origin Vec, kinds Kind) Room {
	c := v.cellAround(origin)
	if c == &v.grid.everywhere {
		return Room{}
	}
	dry := len(v.grid.partsOf(c, Point)) == 0
	r := Room{Low: v.low, High: v.high, Floor: v.low.Z, Plain: dry && c.kinds&(Ladder|Triggers) == 0}
	for _, part := range v.grid.partsOf(c, body) {
		if part.Kind&kinds != 0 && v.fit(&r, part, origin) == Solid {
			return Room{}
		}
	}
	return r
}

// fit shrinks a room to the leaf of a part that an origin is in, and returns the leaf's contents.
func (m *Map) fit(r *Room, part Part, origin Vec) int32 {
	p, at := origin.Minus(m.Volumes[part.Volume].Origin), part.root
	for at >= 0 {
		n := &m.nodes[at]
		switch distance := n.distanceTo(p); {
		case distance < 0:
			r.keepOff(origin, n.Normal.Times(-1), -distance)
			at = n.Children[1]
		case n.Normal == Vec{Z: 1} && n.Children[1] == Solid:
			r.Floor = max(r.Floor, origin.Z-distance+rounding)
			at = n.Children[0]
		default:
			r.keepOff(origin, n.Normal, distance)
			at = n.Children[0]
		}
	}
	return at
}

// keepOff shrinks the room to one side of a plane, which is at a distance behind a point in it.
func (r *Room) keepOff(p, normal Vec, distance float64) {
	reach := distance/(math.Abs(normal.X)+math.Abs(normal.Y)+math.Abs(normal.Z)) - rounding
	shrink := func(low, high *float64, at, facing float64) {
		if facing > 0 && *low < at-reach {
			*low = at - reach
		} else if facing < 0 && *high > at+reach {
			*high = at + reach
		}
	}
	shrink(&r.Low.X, &r.High.X, p.X, normal.X)
	shrink(&r.Low.Y, &r.High.Y, p.Y, normal.Y)
	shrink(&r.Low.Z, &r.High.Z, p.Z, normal.Z)
}
