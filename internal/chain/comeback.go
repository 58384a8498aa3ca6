package chain

import (
	"fuser2/internal/run"
	"fuser2/internal/strategy"
)

// Comeback is how a player who holds forward on a wide floor gets going again after a landing.
type Comeback struct {
	Speed  float64 `json:"speed"`  // units/s that count as back: 98% of the max speed
	Ms     int     `json:"ms"`     // from the landing until speed stays at that; −1 if that takes over 10 s
	Lowest float64 `json:"lowest"` // units/s
}

// ComebackAfter goes on from a run's last landing. The run must have kept its frames.
func (p *Plan) ComebackAfter(r *run.Run) Comeback {
	const share, longestMs = 0.98, 10_000
	hop := r.LastHop()
	landing := r.FrameAt(float64(hop.TakeoffMs + hop.AirMs))
	style := strategy.Style{FPS: p.Style.FPS, OldEngine: p.Style.OldEngine, Ground: strategy.StraightOn}
	c := New(&Plan{Settings: p.Settings, Start: r.Frames[landing].State, Style: style}, nil)
	state := &c.player.State
	c.player.Floor = state.Feet() - run.RestingFeet
	c.pilot.SkipFrames(landing + 1)

	back := Comeback{Speed: share * p.Settings.MaxSpeed, Lowest: state.Speed()}
	for slow := state.Speed() < back.Speed; slow || state.Stamina > 0; {
		if c.frame(); slow {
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
