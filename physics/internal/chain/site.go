package chain

import (
	"math"
	"sort"

	"fuser2/physics"
	"fuser2/physics/link"
)

const (
	// Overhang is how far a player's origin can be past a block's end, and still be on it.
	Overhang = physics.BodyWidth / 2

	hair      = 1.0 / 256 // units of the starting block that are under a player on its very edge
	wallGap   = 1.0 / 16  // units that a player keeps from a wall
	halfWidth = 8192      // units to either side: far more than a run drifts
	runway    = 256       // units of the starting block behind the start
)

// Slab is a block in place: where it begins and ends along x, and the height of its top.
type Slab struct{ Near, Far, Top float64 }

// Site is a course in place, over a pit.
type Site struct {
	Slabs []Slab  // the starting block first
	Pit   float64 // the height of the pit's floor
	World *physics.World
}

// slabsOf places a course after a starting block whose top is at 0, so that
// a player whose origin is at x stands on that one's very edge.
func slabsOf(r link.Course, x float64) []Slab {
	slabs := []Slab{{Near: min(x, 0) - runway, Far: x - Overhang + hair}}
	ahead, top := 0.0, 0.0
	for _, b := range r {
		ahead, top = ahead+b.Gap, top+b.Rise
		if top > 0 { // the first wall may be in the way
			slabs[0].Far = max(slabs[0].Far, x+Overhang+wallGap-ahead)
			break
		}
		ahead += b.Length
	}
	for i, b := range r {
		near := slabs[i].Far + b.Gap
		slabs = append(slabs, Slab{near, near + b.Length, slabs[i].Top + b.Rise})
	}
	return slabs
}

// Heights returns the lowest and the highest top.
func Heights(slabs []Slab) (lowest, highest float64) {
	lowest, highest = math.Inf(1), math.Inf(-1)
	for _, s := range slabs {
		lowest, highest = min(lowest, s.Top), max(highest, s.Top)
	}
	return lowest, highest
}

// buildSite stands slabs in a pit that is some units deeper than the lowest, under any boxes of a roof.
func buildSite(slabs []Slab, depth float64, roof *physics.World) *Site {
	lowest, _ := Heights(slabs)
	site := Site{Slabs: slabs, Pit: lowest - depth}
	boxes := make([]physics.Box, len(slabs))
	for i, s := range slabs {
		boxes[i] = physics.Box{
			Min: physics.Vector{X: float32(s.Near), Y: -halfWidth, Z: float32(site.Pit - 16)},
			Max: physics.Vector{X: float32(s.Far), Y: halfWidth, Z: float32(s.Top)},
		}
	}
	site.World = physics.NewWorld(append(boxes, roof.Boxes()...)...)
	return &site
}

// ceiling is a world of one box, whose underside is at a height.
func ceiling(height float64) *physics.World {
	const length, thickness = 1e6, 64
	return physics.NewWorld(physics.Box{
		Min: physics.Vector{X: -halfWidth, Y: -halfWidth, Z: float32(height)},
		Max: physics.Vector{X: length, Y: halfWidth, Z: float32(height + thickness)},
	})
}

// Last is the number of the last block. The starting one is 0.
func (s *Site) Last() int { return len(s.Slabs) - 1 }

// behind is the last block that a body at x has come to, be it over it or past it.
func (s *Site) behind(x float64) int {
	return sort.Search(s.Last(), func(i int) bool { return float64(float32(s.Slabs[i+1].Near)) > x+Overhang })
}

// under returns the furthest block that a player on the ground stands on, or −1 in the pit.
func (s *Site) under(state *physics.State) int {
	const near = 0.5 // units: the feet rest just over a top
	x := float64(state.Origin.X)
	for i := s.behind(x); i >= 0 && float64(float32(s.Slabs[i].Far)) > x-Overhang; i-- {
		if math.Abs(state.Feet()-s.Slabs[i].Top) < near {
			return i
		}
	}
	return -1
}

// Lip is as far as the origin gets on a block: to its edge, or to the wall of the next.
func (s *Site) Lip(block int) float64 {
	lip := s.Slabs[block].Far + Overhang
	if block < s.Last() && s.Slabs[block+1].Top > s.Slabs[block].Top {
		lip = min(lip, s.Slabs[block+1].Near-Overhang-wallGap)
	}
	return lip
}

// risingFloor stands for a row of blocks that is always under the player: the
// floor moves to the landing's height once the feet come down from above it.
type risingFloor struct {
	landing     float64
	moved       bool
	highestFeet float64 // while it could have moved
}

// follow comes before each frame of a flight.
func (f *risingFloor) follow(p *physics.Player) {
	if !f.moved && p.State.Velocity.Z <= 0 {
		f.meet(p)
	}
}

func (f *risingFloor) meet(p *physics.Player) {
	f.highestFeet = max(f.highestFeet, p.State.Feet())
	if p.State.Feet() >= f.landing {
		p.Floor, f.moved = f.landing, true
	}
}

// missed tells, after the flight, whether the feet stayed under the landing, and by how much.
func (f *risingFloor) missed() (short bool, by float64) {
	if f.moved {
		return false, 0
	}
	return true, max(f.landing-f.highestFeet, 0)
}
