package main

import "fuser2/physics"

func box(x1, z1, x2, z2 float32) physics.Box {
	return physics.Box{Min: physics.Vector{X: x1, Y: -100, Z: z1}, Max: physics.Vector{X: x2, Y: 100, Z: z2}}
}

func moveAmongBoxes() {
	world := physics.NewWorld(box(-100, -200, 100, 0), box(40, 0, 100, 16), box(220, -200, 300, 200), box(5, 5, 5, 5))
	show("world", len(world.Boxes()), world.Boxes()[0] == box(-100, -200, 100, 0), physics.NewWorld() == nil)
	player := physics.Player{Settings: physics.DefaultSettings(physics.CounterStrike), State: physics.Standing(0), World: world, Floor: -200}
	var total physics.Budget
	for range 200 {
		player.Step(physics.Command{Msec: 10, Forward: 250})
		total.Add(&player.Report.Budget)
	}
	state := &player.State
	show("step, edge and wall", state.Origin.X, state.Feet(), total.EdgeFriction, total.Collision, state.Origin.DistanceTo(physics.Vector{}))
	show("inside", box(0, -300, 400, 0).Holds(state), world.Boxes()[2].Holds(state), player.CanStand(), player == player)
}

func changeSettings() {
	settings := physics.DefaultSettings(physics.CounterStrike)
	show("defaults", physics.DefaultJumpHeight, physics.DefaultEdgeFriction, physics.DefaultStepSize, settings.Launch(), settings.FallDamage(700))
	settings.JumpHeight, settings.EdgeFriction, settings.StepSize = 60, -1, 10
	for _, settings.Unduck = range []bool{false, true} {
		player := physics.Player{Settings: settings, State: physics.Standing(0)}
		player.Step(physics.Command{Msec: 10, Duck: true})
		player.Step(physics.Command{Msec: 10})
		show("double duck", settings.Launch(), player.Report.DoubleDucked, player.Report.Lifted, player.State.Feet())
	}
}
