package run

import (
	"iter"
	"slices"

	"fuser2/physics"
)

// Measure sets the run's Hops and Summary from frames that come with no plan,
// and each frame's EndMs and Hop. Every jump and double duck begins a hop.
func (r *Run) Measure(frames iter.Seq[*Frame]) {
	m, now := NewMeter(&r.Settings, r.Start), r.Start
	r.Hops = []Hop{}
	for f := range frames {
		if isJumpbug(&now, &f.State, &f.Report) {
			m.EndForJumpbug(&now)
		}
		if f.Report.Jumped || f.Report.DoubleDucked {
			r.keep(&m, &now)
			m.BeginHop(&now)
		}
		m.Add(f.Command.Msec, &f.State, &f.Report)
		now, f.EndMs, f.Hop = f.State, int32(m.GameMs), int32(m.Hop.Number)
	}
	r.keep(&m, &now)
	r.Summary = m.Summary(&now)
}

// keep names the meter's hop by the technique that its frames show.
func (r *Run) keep(m *Meter, now *physics.State) {
	m.Settle(now)
	hop := m.Hop
	switch {
	case hop.Number == 0:
		r.keepRunUp(m)
		return
	case !hop.Jumped():
		hop.Technique = "t"
	case !hop.LandDucked:
		hop.Technique = "n"
	case now.Ducked && hop.GroundFrames > 0:
		hop.Technique = "d"
	default:
		hop.Technique = "s"
	}
	r.Hops = append(r.Hops, hop)
}

// StartingAt returns a copy whose clock starts later, to be drawn over another run. Its Summary.GameMs is then its end.
func (r Run) StartingAt(ms int) Run {
	r.Frames = slices.Clone(r.Frames)
	for i := range r.Frames {
		r.Frames[i].EndMs += int32(ms)
	}
	r.Summary.GameMs += ms
	return r
}

// MeasureRunUp sets RunUp from the frames before the first hop, for a run whose Hops are known already.
func (r *Run) MeasureRunUp() {
	m := NewMeter(&r.Settings, r.Start)
	for i := 0; i < len(r.Frames) && r.Frames[i].Hop == 0; i++ {
		f := &r.Frames[i]
		m.Add(f.Command.Msec, &f.State, &f.Report)
	}
	r.keepRunUp(&m)
}

func (r *Run) keepRunUp(m *Meter) {
	if m.Frames > 0 {
		r.RunUp = &Hop{StartSpeed: r.Start.Speed(), Budget: m.Hop.Budget, EndSpeed: m.Hop.EndSpeed}
	}
}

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
		endsInJumpbug := i+1 < len(r.Hops) && r.Hops[i+1].Jumpbug
		if hop.Technique != "s" || !hop.LandDucked || endsInJumpbug {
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
