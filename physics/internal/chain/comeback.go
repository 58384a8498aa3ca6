package chain

import (
	"fuser2/physics/internal/pilot"
	"fuser2/physics/run"
)

// ComebackAfter goes on from a run's last landing. The run must have kept its frames.
func (s *Setup) ComebackAfter(r *run.Run) run.Comeback {
	const share, longestMs = 0.98, 10_000
	hop := r.LastHop()
	landing := r.FrameAt(float64(hop.TakeoffMs + hop.AirMs))
	style := pilot.Style{FPS: s.Style.FPS, OldEngine: s.Style.OldEngine, Ground: pilot.StraightOn}
	c := New(&Setup{Settings: s.Settings, Start: r.Frames[landing].State, Style: style}, nil)
	state := &c.player.State
	c.player.Floor = state.Feet() - run.RestingFeet
	c.pilot.SkipFrames(landing + 1)

	back := run.Comeback{Speed: share * s.Settings.MaxSpeed, Lowest: state.Speed()}
	for slow := state.Speed() < back.Speed; slow || state.Stamina > 0; {
		c.frame()
		if slow {
			back.Ms = c.meter.GameMs
		}
		if c.meter.GameMs > longestMs {
			back.Ms = -1
			break
		}
		slow, back.Lowest = state.Speed() < back.Speed, min(back.Lowest, state.Speed())
	}
	return back
}
