package chain

import (
	"sort"

	"fuser2/physics"
	"fuser2/physics/internal/pilot"
	"fuser2/physics/link"
	"fuser2/physics/run"
)

// A take-off is moved back from an edge in steps, up to the reach of its friction. Both are in units.
const setbackStep, longestSetback = 1.0 / 16, 16

// Setup is all that decides a chain, but for its moves. Lengths are in units.
type Setup struct {
	Settings physics.Settings
	Start    physics.State
	Style    pilot.Style
	RunUp    float64 // ms before the first hop
	Tail     float64 // ms after the last landing

	// Over a floor:
	Rise float64 // from each take-off up to its landing
	Drop float64 // by which the first landing is lower than that

	site *Site          // nil over a floor
	roof *physics.World // nil with no ceiling

	leadIn  int     // hops before the one that leaves the starting block
	setback float64 // of that take-off from the block's very edge
}

// Build puts up a row of blocks in a pit, if the row has any, and a ceiling,
// if there is any headroom. The first of the moves that is no double duck will
// leave from the very edge of the starting block, or after an angled approach from just before its edge friction,
// unless it says how early it jumps.
func (s *Setup) Build(row link.Course, pit, headroom float64, moves link.Pattern) {
	highest := max(float64(s.Rise*float64(len(moves)))-s.Drop, s.Rise-s.Drop, 0)
	if row != nil {
		s.Rise, s.Drop = 0, 0
		_, highest = row.Heights()
	}
	if headroom > 0 {
		s.roof = ceiling(highest + physics.StandingHeight + run.RestingFeet + max(headroom, run.RestingFeet))
	}
	if row == nil {
		return
	}
	s.leadIn = len(moves.LeadIn())
	takeOffX, _ := s.playLeadIn(moves)
	place := func(steps int) {
		s.setback = float64(float64(steps) * setbackStep)
		s.site = buildSite(slabsOf(row, takeOffX+s.setback), pit, s.roof)
	}
	first, steps := moves[s.leadIn], 0
	if first.Early > 0 && first.Technique.Jumps() {
		place(int(float64(first.Early) / setbackStep))
		if s.RunUp == 0 && s.leadIn == 0 { // Across can then leave from the very edge, at the same speed
			s.setback = 0
		}
		return
	}
	if s.Style.Approach > 0 && first.Technique.Jumps() {
		steps = sort.Search(longestSetback/setbackStep, func(steps int) bool {
			place(steps)
			_, slowed := s.playLeadIn(moves)
			return !slowed
		})
	}
	place(steps)
}

// playLeadIn returns where the run-up and the double ducks after it end, and whether edge friction slows them.
func (s *Setup) playLeadIn(moves link.Pattern) (x float64, slowed bool) {
	scout := New(s, nil)
	for i := range s.leadIn {
		slowed = slowed || scout.meter.Hop.Budget.EdgeFriction < 0
		Play(&scout, moves, i)
	}
	return float64(scout.player.State.Origin.X), slowed || scout.meter.Hop.Budget.EdgeFriction < 0
}

// World holds the blocks and the ceiling. It is nil if there are neither.
func (s *Setup) World() *physics.World {
	if s.site != nil {
		return s.site.World
	}
	return s.roof
}

// Run makes the moves, or on a course as many as it takes. Unless frames is nil, it appends every frame to them.
func (s *Setup) Run(moves link.Pattern, frames *[]run.Frame) (hops []run.Hop, summary run.Summary, err error) {
	c := New(s, frames)
	hops = make([]run.Hop, 0, len(moves))
	for i := 0; i < len(moves) && !c.Stopped(); i++ {
		Play(&c, moves, i)
		hops = append(hops, c.meter.Hop)
	}
	summary, err = c.Summary()
	return hops, summary, err
}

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
