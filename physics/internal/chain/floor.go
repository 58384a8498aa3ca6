package chain

import "fuser2/physics"

// risingFloor stands for a row of blocks that is always under the player: the
// floor moves to the landing's height once the feet come down from above it.
type risingFloor struct {
	landing     float64
	moved       bool
	highestFeet float64 // while it could have moved
}

func riseFrom(floor, rise float64) risingFloor {
	return risingFloor{landing: floor + rise, moved: rise == 0, highestFeet: floor}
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
