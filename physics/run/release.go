package run

import "fuser2/physics"

// ReleaseWindow is when a standup may let go of duck and still land ducked, in ms from its take-off.
type ReleaseWindow struct {
	Hop    int `json:"hop"`
	FromMs int `json:"from_ms"` // just after the start of the last frame with room to stand up
	ToMs   int `json:"to_ms"`   // the landing
}

// ReleaseWindows returns one for each standup that ducks and holds the key. The run must have kept its frames.
func (r *Run) ReleaseWindows() (windows []ReleaseWindow) {
	for i := range r.Hops {
		hop := &r.Hops[i]
		if hop.Technique != "s" || !hop.LandDucked {
			continue
		}
		window, landing := ReleaseWindow{Hop: hop.Number, ToMs: hop.AirMs}, r.FrameAt(float64(hop.TakeoffMs+hop.AirMs))
		for at := landing; at > landing-hop.AirFrames+1; at-- {
			p := physics.Player{State: *r.Before(at), Floor: r.Frames[at].Floor, World: r.World}
			if !p.State.Ducked || p.CanStand() {
				window.FromMs = r.Frames[at].StartMs() - hop.TakeoffMs + 1
				break
			}
		}
		windows = append(windows, window)
	}
	return windows
}
