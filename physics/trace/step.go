package trace

import (
	"cmp"

	"fuser2/physics"
)

// Step runs the row's command on its floor.
func (r *Row) Step(p *physics.Player) {
	settings := p.Settings
	p.Floor, p.Settings.MaxSpeed = r.Floor, cmp.Or(r.WeaponSpeed, settings.MaxSpeed)
	if r.AtEdge && !p.World.IsMap() {
		stepAtEdge(p, r.Command)
	} else {
		p.StepWith(r.Command, physics.Controls{Pitch: r.Pitch, Up: r.Up})
	}
	p.Settings = settings
	if r.Recorded != nil {
		takeState(p, r.Recorded)
	}
}

// stepAtEdge has edge friction with no edge to find. It leaves the settings changed.
func stepAtEdge(p *physics.Player, cmd physics.Command) {
	factor := max(cmp.Or(p.Settings.EdgeFriction, physics.DefaultEdgeFriction), 0)
	p.Settings.Friction, p.Settings.EdgeFriction = p.Settings.Friction*factor, 1 // a box's edge must not count again
	p.Step(cmd)
	if budget := &p.Report.Budget; factor > 0 {
		budget.Friction, budget.EdgeFriction = budget.Friction/factor, budget.Friction-budget.Friction/factor
	}
}

// takeState ends a frame in a recorded state. What that does to the speed is booked as a collision.
func takeState(p *physics.Player, recorded *physics.State) {
	s := &p.State
	p.Report.Budget.Collision += recorded.Speed() - s.Speed()
	p.Report.DoubleDucked = p.Report.DoubleDucked && !recorded.OnGround
	s.Origin, s.Velocity, s.Stamina = recorded.Origin, recorded.Velocity, recorded.Stamina
	s.OnGround, s.Ducked, s.Ducking = recorded.OnGround, recorded.Ducked, s.Ducking && !recorded.Ducked
}
