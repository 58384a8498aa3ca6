package review

import (
	"math"

	"fuser2/app/internal/dem"
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/trace"
)

// How far a step may be from the record that it explains, beyond what the server cut off.
const (
	speedSlack  = 0.2  // units/s
	originSlack = 0.05 // units
)

// wholeStamina is what a server sends of a new timer, in ms.
const wholeStamina = 1315

// explain steps one frame from the exact state before it: on the map if there is one, and failing that on guessed ground.
func (v *Review) explain(i int, before *Note, jumped bool) {
	frame, note := &v.Run.Frames[i], &v.Notes[i]
	frame.Command = v.Recording.Records[i+1].Command()
	frame.Command.Jump = jumped
	if v.Map == nil || !v.KnowsFrame(i) {
		v.explainByGuess(i, before.Exact, jumped)
		return
	}
	if p, explained := v.explainOnMap(i, before); !explained {
		v.explainByGuess(i, before.Exact, jumped)
		note.OffMap, note.carried = !note.Unexplained, p.Map
		frame.State.OnLadder = p.State.OnLadder && note.Unexplained
		note.Exact.OnLadder = frame.State.OnLadder
	}
}

// explainByGuess tries each of the ways that an unknown map allows, until one gives the record.
func (v *Review) explainByGuess(i int, exact physics.State, jumped bool) {
	record, frame, note := &v.Recording.Records[i+1], &v.Run.Frames[i], &v.Notes[i]
	exact.OnLadder = false
	var plain physics.Player
	for n, way := range []Note{{}, {AtEdge: true}, {OverPit: true}, {ReachesFloor: true}} {
		p := physics.Player{Settings: v.Run.Settings, State: exact}
		p.Settings.MaxSpeed = record.TopSpeed()
		way.step(&p, frame)
		if n == 0 {
			plain = p
		}
		if !v.KnowsFrame(i) {
			break
		} else if matches(&p.State, record, exact.OnGround && !jumped) {
			*note, frame.Report = way, p.Report
			v.settle(i, p.State)
			return
		}
	}
	note.Unexplained, frame.Report = true, v.reportOf(i, &plain, exact)
	note.Teleports = isTeleport(&v.Recording.Records[i], record)
	v.settle(i, plain.State)
}

// step runs a frame's command on its floor, in the way that the note says.
func (n *Note) step(p *physics.Player, frame *run.Frame) {
	p.Floor, p.State.JumpHeld = frame.Floor, false
	switch flying := !p.State.OnGround; {
	case n.OverPit && flying:
		p.Floor = math.Inf(-1)
	case n.ReachesFloor && flying:
		stepAcross(p, frame.Command, math.Inf(-1), frame.Floor)
		return
	case n.AtEdge:
		(&trace.Row{Command: frame.Command, Floor: frame.Floor, AtEdge: true}).Step(p)
		return
	}
	p.Step(frame.Command)
}

// matches lets a walk end higher or lower, or in the air: steps and edges cost no speed.
func matches(s *physics.State, r *dem.Record, walks bool) bool {
	near := func(x, cut float32, grain, slack float64) bool {
		return math.Abs(float64(x-nearestUncut(x, cut, grain))) <= slack
	}
	speed := func(x, cut float32) bool { return near(x, cut, dem.VelocityGrain, speedSlack) }
	place := func(x, cut float32) bool { return near(x, cut, dem.OriginGrain, originSlack) }
	level := speed(s.Velocity.X, r.Velocity.X) && speed(s.Velocity.Y, r.Velocity.Y) &&
		place(s.Origin.X, r.Origin.X) && place(s.Origin.Y, r.Origin.Y)
	if walks && s.OnGround {
		return level && r.Velocity.Z <= 0 && math.Abs(float64(s.Origin.Z-r.Origin.Z)) <= physics.DefaultStepSize+originSlack
	}
	return level && speed(s.Velocity.Z, r.Velocity.Z) && place(s.Origin.Z, r.Origin.Z) && s.OnGround == r.OnGround && s.Ducked == r.Ducked
}

// reportOf keeps, of a frame that is not explained, only the events that the record bears out.
func (v *Review) reportOf(i int, p *physics.Player, before physics.State) physics.Report {
	record := &v.Recording.Records[i+1]
	report := physics.Report{Jumped: v.Run.Frames[i].Command.Jump, Walked: before.OnGround && record.OnGround}
	lifted := before.OnGround && !record.OnGround && record.Origin.Z-before.Origin.Z > physics.DuckLift/2
	report.DoubleDucked = lifted && !report.Jumped && !before.Ducked
	if report.Jumped {
		report.Jump = physics.Jump{
			Stamina: max(before.Stamina-float32(record.Msec), 0), Launch: max(record.Velocity.Z, 1), OriginZ: before.Origin.Z,
			CapMargin: float32(p.Settings.CapLimit() - before.Speed()),
		}
		if p.Report.Jumped && v.KnowsFrame(i) {
			report.Jump = p.Report.Jump
		} else if record.Seen && startsTimer(&v.Recording.Records[i], record) { // the new timer tells how long ago the jump was
			sinceMs := min(max(int16(wholeStamina)-record.Stamina, 0), int16(record.Msec))
			report.Jump.Stamina = max(before.Stamina-float32(int16(record.Msec)-sinceMs), 0)
		}
		if slowed := speedOf(record) < min(0.9*before.Speed(), before.Speed()-LeastLoss); !slowed {
			report.Jump.CapMargin = max(report.Jump.CapMargin, 0)
		}
		if p.Settings.HasStamina() {
			p.State.Stamina = physics.JumpStamina
		}
	}
	return report
}

// settle gives a frame its recorded state, and its note the stepped one as far as the record allows.
func (v *Review) settle(i int, stepped physics.State) {
	frame, note := &v.Run.Frames[i], &v.Notes[i]
	frame.State = recordedState(&v.Recording.Records[i+1], stepped, &v.Run.Settings)
	b := &frame.Report.Budget
	if v.Map == nil {
		note.Met = v.Recording.Records[i+1].Met
	}
	booked := b.Strafing + b.Running + b.Friction + b.Stamina + b.Cap + b.EdgeFriction
	note.Other = float32(frame.State.Speed() - v.Run.Before(i).Speed() - booked)
	b.Collision = 0
	if note.Met != physics.NoFeature {
		b.Collision, note.Other = float64(note.Other), 0
	}
	note.Exact = guessUncut(frame.State)
	if !note.Unexplained {
		note.Exact.Origin = nearestUncutVector(stepped.Origin, frame.State.Origin, dem.OriginGrain)
		note.Exact.Velocity = nearestUncutVector(stepped.Velocity, frame.State.Velocity, dem.VelocityGrain)
	}
}

// recordedState takes from the stepped state only what the record does not know.
func recordedState(r *dem.Record, stepped physics.State, settings *physics.Settings) physics.State {
	const fraction = physics.JumpStamina - wholeStamina // of a ms, which every running timer has and the server cuts off
	s := stepped
	s.Origin, s.Velocity, s.OnGround, s.Ducked = r.Origin, r.Velocity, r.OnGround, r.Ducked
	s.OnLadder = s.OnLadder || r.OnLadder
	s.JumpHeld, s.DuckHeld = r.Keys&run.KeyJump != 0, r.Keys&run.KeyDuck != 0
	if r.FromServer {
		s.Stamina, s.Ducking, s.DuckTimer = 0, r.Ducking, r.DuckTimer
		if r.Stamina > 0 && settings.HasStamina() {
			s.Stamina = float32(r.Stamina) + fraction
		}
	}
	return s
}
