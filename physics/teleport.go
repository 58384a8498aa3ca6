package physics

import (
	"math"

	"fuser2/physics/internal/hull"
)

// teleport puts the feet 1 unit over a target, and stops the player.
func (m *mover) teleport(target hull.Vec) {
	target.Z += halfHeight(m.State.Ducked) + 1
	m.State.Origin, m.State.OnGround, m.Map.base = narrow(target), false, Vector{}
	m.changeVelocity(hull.Vec{}, Teleport)
	m.Map.Met, m.most = Teleport, math.Inf(1) // nothing else in the command matters as much
}
