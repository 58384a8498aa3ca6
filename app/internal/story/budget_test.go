package story

import (
	"testing"

	"fuser2/physics"
	"fuser2/physics/run"
)

func TestTheBudgetAddsUpTheRunUpAndEveryHop(t *testing.T) {
	budget := physics.Budget{Strafing: 1, Running: 2, Friction: -3, Stamina: -4, Cap: -5, EdgeFriction: -6, Collision: -7}
	r := &withHops(t, "speed=200", run.Hop{Budget: budget}, run.Hop{Budget: budget})[0].Run
	r.RunUp, r.Summary.FinalSpeed, r.World = &run.Hop{Budget: physics.Budget{Running: 50}}, 206, nil
	const onAFloor = "Speed goes from 200.00 to 206.00 u/s. Over all frames, strafing gained 2.00 and the ground keys gained " +
		"54.00. Friction took 6.00, stamina took 8.00 and the cap took 10.00."
	reads(t, Budget(r), onAFloor)
	r.World = &physics.World{}
	reads(t, Budget(r), onAFloor+" Edges took 12.00 more, and walls took 14.00.")
}
