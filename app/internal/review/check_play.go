package review

import (
	"math"

	"fuser2/app/internal/dem"
	"fuser2/physics"
	"fuser2/physics/run"
)

// play runs the commands of a stretch with a guess, and keeps the states on the way.
func (c *checker) play(p physics.Player, from, to int, g guess) physics.Player {
	c.states = c.states[:0]
	p.Settings.Cap = !g.noCap
	for i := from + 1; i <= to; i++ {
		record, before := &c.records[i], &c.records[i-1]
		frame := run.Frame{Command: record.Command(), Floor: g.floor}
		frame.Command.Jump = frame.Command.Jump && (g.jumps == i || g.jumps == anyPress && !before.Command().Jump)
		if i < to { // the record's own are the client's, which come late
			pitch, yaw := recoilDuring(before, record.Msec)
			record.MaxSpeed, record.Recoil = before.MaxSpeed, [2]int16{int16(pitch / dem.RecoilGrain), int16(yaw / dem.RecoilGrain)}
		}
		p.Settings.MaxSpeed = record.TopSpeed()
		p.State.JumpHeld = false
		switch {
		case g.onMap:
			c.stage.stepOnMap(&p, i-1, frame.Command, mapWay{stage: g.stage})
		case i < g.reaches:
			stepAcross(&p, frame.Command, math.Inf(-1), math.Inf(-1))
		case i == g.reaches:
			stepAcross(&p, frame.Command, math.Inf(-1), g.floor)
		case i == g.leaves:
			if i < g.edgeTo {
				p.Settings.Friction *= physics.DefaultEdgeFriction
			}
			stepAcross(&p, frame.Command, g.floor, math.Inf(-1))
			p.Settings.Friction, g.floor = c.settings.Friction, math.Inf(-1)
		default:
			p.State.OnLadder = false
			(&Note{AtEdge: g.edgeFrom <= i && i < g.edgeTo}).step(&p, &frame)
		}
		c.states = append(c.states, p.State)
	}
	return p
}
