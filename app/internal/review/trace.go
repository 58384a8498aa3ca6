package review

import (
	"math"

	"fuser2/app/internal/dem"
	"fuser2/physics"
	"fuser2/physics/trace"
)

// Trace returns the frames between two moments of a recording. It is played as it is made,
// and a row that would leave the recording, or is not exact, is given the recorded state. So it needs no map.
func (v *Review) Trace(fromMs, toMs float64) trace.Trace {
	if v.Map != nil {
		return review(v.Recording, nil, nil).Trace(fromMs, toMs)
	}
	from, last := v.Run.FrameAt(fromMs), v.Run.FrameAt(toMs)
	for from > 0 && v.Run.Before(from).Ducking { // a trace cannot start halfway through a duck
		from--
	}
	start := v.exactBefore(from)
	t := trace.Trace{Settings: v.Run.Settings, Start: physics.State{
		Origin: start.Origin, Velocity: start.Velocity, Stamina: min(start.Stamina, physics.JumpStamina),
		OnGround: true, Ducked: start.Ducked, DuckHeld: start.Ducked, // as a file's start is read
	}}
	p := physics.Player{Settings: t.Settings, State: t.Start}
	for i := from; i <= last; i++ {
		row, before := v.row(i), p
		row.Step(&p)
		if exact := v.Notes[i].Exact; v.Notes[i].Unexplained || !keepsUp(&p.State, &v.Run.Frames[i].State) {
			exact.Stamina = min(exact.Stamina, physics.JumpStamina)
			row.Recorded, p = &exact, before
			row.Step(&p)
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

func (v *Review) exactBefore(frame int) physics.State {
	if frame == 0 {
		return guessUncut(v.Run.Start)
	}
	return v.Notes[frame-1].Exact
}

// row is a frame's command, with what its note says of the map.
func (v *Review) row(i int) trace.Row {
	const pitDepth = 100
	frame, note := &v.Run.Frames[i], &v.Notes[i]
	row := trace.Row{Command: frame.Command, Floor: frame.Floor, AtEdge: note.AtEdge}
	if !v.Run.Before(i).OnGround && (note.OverPit || note.ReachesFloor) {
		row.Floor -= pitDepth
	}
	if speed := v.Recording.Records[i+1].TopSpeed(); speed != v.Run.Settings.MaxSpeed {
		row.WeaponSpeed = speed
	}
	return row
}

// keepsUp reports whether a server would have cut a replayed state to the recorded one, or very nearly.
func keepsUp(s, recorded *physics.State) bool {
	const slack = 0.05 // units/s, units and ms
	near := func(v, cut physics.Vector, grain float64) bool {
		uncut := nearestUncutVector(v, cut, grain)
		return v.DistanceTo(uncut) <= slack && math.Abs(float64(v.Z-uncut.Z)) <= slack
	}
	return near(s.Velocity, recorded.Velocity, dem.VelocityGrain) && near(s.Origin, recorded.Origin, dem.OriginGrain) &&
		s.OnGround == recorded.OnGround && s.Ducked == recorded.Ducked && math.Abs(float64(s.Stamina-recorded.Stamina)) <= slack
}
