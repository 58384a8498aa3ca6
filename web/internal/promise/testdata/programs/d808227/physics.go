package main

import "fuser2/physics"

func gameName(game physics.Game) string {
	switch game {
	case physics.CounterStrike:
		return "cs"
	case physics.HalfLife:
		return "hl"
	}
	return "other"
}

func showState(label string, s physics.State) {
	show(label, s.Origin.X, s.Origin.Y, s.Origin.Z, s.Velocity.Z, s.Speed(), s.Feet(), s.Stamina,
		s.DuckTimer, s.OnGround, s.Ducked, s.Ducking, s.JumpHeld, s.DuckHeld)
}

func showBudget(label string, b physics.Budget) {
	show(label, b.Strafing, b.Running, b.Friction, b.Stamina, b.Cap)
}

// The literals name every field that there was, so any new field's zero must mean what its absence did.
var (
	server = physics.Settings{
		Game: physics.CounterStrike, MaxSpeed: 250, Accelerate: 5, AirAccelerate: 10, Friction: 4, StopSpeed: 75,
		Gravity: 800, MaxVelocity: 2000, RestoreRate: 0, Cap: true, Penalty: true, AutoHop: false,
	}
	running = physics.State{
		Origin: physics.Vector{X: 0, Y: 0, Z: 36.03125}, Velocity: physics.Vector{X: 320}, Stamina: 0, DuckTimer: 0,
		OnGround: true, Ducked: false, Ducking: false, JumpHeld: false, DuckHeld: false,
	}
)

func movePlayers() {
	show("constants", physics.GroundReach, physics.JumpStamina, physics.StaminaCost*1000, physics.FullLaunch,
		physics.BodyWidth, physics.StandingHeight, physics.DuckedHeight, physics.DuckLift)
	show("default settings", server == physics.DefaultSettings(physics.CounterStrike), server == physics.DefaultSettings(physics.HalfLife))
	show("standing", physics.Standing(0) == physics.State{Origin: running.Origin, OnGround: true})

	for _, settings := range []physics.Settings{server, physics.DefaultSettings(physics.HalfLife)} {
		name := gameName(settings.Game)
		show(name, settings.MaxSpeed, settings.CapLimit(), settings.HasStamina())
		p := physics.Player{Settings: settings, State: running, Floor: 0}
		var total physics.Budget
		for frame := range 150 {
			p.Step(physics.Command{Msec: 10, Jump: frame%80 == 0, Duck: frame > 30 && frame < 75, Forward: 200, Side: 100, Yaw: 45})
			total.Add(&p.Report.Budget)
			if r := p.Report; r.Jumped {
				show(name+" jump", frame, r.Jump.Stamina, r.Jump.Launch, r.Jump.OriginZ, r.Jump.CapMargin, r.Factor, r.Walked, r.Lifted)
			}
			if frame%50 == 49 {
				showState(name+" state", p.State)
			}
		}
		showBudget(name+" budget", total)
		show(name+" last frame", p.CanStand(), p.Report.Jump == physics.Jump{}, total == physics.Budget{})
	}

	p := physics.Player{Settings: server, State: physics.Standing(0)}
	p.Floor = -100
	for range 60 {
		p.Step(physics.Command{Msec: 10})
	}
	showState("lowered floor", p.State)
}

func strafe() {
	p := physics.Player{Settings: server, State: running}
	p.Step(physics.Command{Msec: 10, Jump: true})
	other := p
	show("copy", other == p)

	command := physics.Command{Msec: 10, Forward: 250}
	p.Begin(command)
	limit, push := p.Thrust()
	command.Yaw = p.Finish(0, 1)
	show("copy left behind", other == p)
	other.Step(command)
	show("strafe", limit, push, command.Yaw, p.State.Velocity.Y, other.State == p.State, other.Report == p.Report)
}
