package survey

import (
	"math"

	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/run"
)

// mapHeight is as far as anything is looked for up or down, in units.
const mapHeight = 8192

// A Slice is the open space around the player at one place of a route. A wall shows as a step between two slices.
type Slice struct {
	Along           float64 // units of horizontal path since the first frame began; a teleport adds none
	Frame           int     // in which the player gets there
	Ground, Ceiling float64 // heights; infinite where there is none
}

// Profile cuts the map along the frames from one index up to another, every step units. It goes straight on
// for margin units before the first and after the last, so that a block that was missed shows too.
func Profile(m *bsp.Map, r *run.Run, from, to int, step, margin float64) (slices []Slice) {
	if from >= to || !(step > 0) {
		return nil
	}
	start, end := r.Before(from).Origin, r.Frames[to-1].State.Origin
	ahead := point{1, 0} // for a player who ends where they began
	if start.DistanceTo(end) > 0 {
		ahead = pointOf(start).to(pointOf(end)).unit()
	}
	next, along := -margin, -margin
	follow := func(frame int, a, b physics.Vector) {
		length := a.DistanceTo(b)
		for ; next <= along+length; next += step {
			share := max(next-along, 0) / max(length, math.SmallestNonzeroFloat64)
			at := pointOf(a).plus(pointOf(a).to(pointOf(b)), share).at(float64(a.Z) + share*float64(b.Z-a.Z))
			ground, ceiling := spaceAround(m, at)
			slices = append(slices, Slice{next, frame, ground, ceiling})
		}
		along += length
	}
	follow(from, pointOf(start).plus(ahead, -margin).at(float64(start.Z)), start)
	along = 0
	for i := from; i < to; i++ {
		if !Teleports(r, i) {
			follow(i, r.Before(i).Origin, r.Frames[i].State.Origin)
		}
	}
	follow(to-1, end, pointOf(end).plus(ahead, margin).at(float64(end.Z)))
	return slices
}

// Along returns how far the end of each frame is along a run's way, as a Slice counts it.
func Along(r *run.Run) []float32 {
	along, units := make([]float32, len(r.Frames)), 0.0
	for i := range r.Frames {
		if !Teleports(r, i) {
			units += r.Before(i).Origin.DistanceTo(r.Frames[i].State.Origin)
		}
		along[i] = float32(units)
	}
	return along
}

// Teleports reports whether a frame moves the player further than its velocity and any push could.
func Teleports(r *run.Run, frame int) bool {
	const push = 1000 // units/s
	before, f := r.Before(frame), &r.Frames[frame]
	reach := (max(before.Speed(), f.State.Speed()) + push) * float64(f.Command.Msec) / 1000
	return before.Origin.DistanceTo(f.State.Origin) > reach+physics.BodyWidth/2
}

// spaceAround gives the ground and the ceiling of a point. In a solid, they are those of the first open space over it.
func spaceAround(m *bsp.Map, at physics.Vector) (ground, ceiling float64) {
	const stride, highestWall = 16, 256 // units
	p, z := pointOf(at), float64(at.Z)
	for risen := 0; m.Sweep(bsp.Point, p.at(z), p.at(z)).Inside; risen += stride {
		if z += stride; risen >= highestWall {
			return z, z
		}
	}
	limit := func(sign float64) float64 {
		if h := m.Sweep(bsp.Point, p.at(z), p.at(z+sign*mapHeight)); h.Stopped() {
			return float64(h.End.Z) + sign*run.RestingFeet
		}
		return math.Inf(int(sign))
	}
	return limit(-1), limit(1)
}
