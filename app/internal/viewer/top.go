package viewer

import (
	"math"

	"fuser2/app/internal/survey"
	"fuser2/physics"
	"fuser2/physics/bsp"
)

// storey is the height over a player's feet, in units, up to which floors show.
const storey = 96

// The colours of a route, as the style sheet numbers them: some by speed, and then one for each run.
const (
	SpeedShades = 6
	// SpeedPerShade is in units/s. The first shade is for anything under two of these, and the last for anything faster.
	SpeedPerShade = 50
	slowestShade  = 2 * SpeedPerShade
)

// SlowestSpeed and FastestSpeed are where the first shade ends and the last one starts.
const SlowestSpeed, FastestSpeed = slowestShade + SpeedPerShade, slowestShade + SpeedPerShade*(SpeedShades-1)

// Floors returns a map's as web/src/top-painting.ts reads them. The map may be nil.
func Floors(m *bsp.Map) (numbers []float64) {
	for i := 0; m != nil && i < len(m.Floors); i++ {
		f := &m.Floors[i]
		numbers = append(numbers, float64(2+2*len(f.Corners)), float64(f.Low), float64(f.High))
		for _, corner := range f.Corners {
			numbers = append(numbers, float64(corner.X), float64(corner.Y))
		}
	}
	return numbers
}

// Lines returns the runs likewise. A what-if or a rival has its own colour, and any other that of its speed. A nil Route has none.
func (r *Route) Lines() (numbers []float64) {
	if r == nil {
		return nil
	}
	const start, goOn, jump, apart = 0, 1, 2, 6 // kinds of point, and the units between two
	for index := len(r.Runs) - 1; index >= 0; index-- {
		line := &r.Runs[index]
		add := func(state *physics.State, kind float64) {
			shade := min(max(math.Floor((state.Speed()-slowestShade)/SpeedPerShade), 0), SpeedShades-1)
			if index > 0 || r.rivals {
				shade = float64(SpeedShades + index)
			}
			numbers = append(numbers, float64(state.Origin.X), float64(state.Origin.Y), state.Feet(), shade, kind)
		}
		add(&line.Start, start)
		for i, last := 0, line.Start.Origin; i < len(line.Frames); i++ {
			state, next := &line.Frames[i].State, min(i+1, len(line.Frames)-1)
			switch {
			case survey.Teleports(line, i):
				add(state, start)
			case next > i && line.Frames[next].Report.Jumped:
				add(state, jump)
			case next == i || survey.Teleports(line, next) || last.DistanceTo(state.Origin) >= apart:
				add(state, goOn)
			default:
				continue
			}
			last = state.Origin
		}
	}
	return numbers
}

// Bounds are a rectangle of the map.
type Bounds struct{ Left, Bottom, Right, Top float64 }

func noBounds() Bounds { return Bounds{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)} }

func (b Bounds) around(v physics.Vector) Bounds {
	const margin = 120
	x, y := float64(v.X), float64(v.Y)
	return Bounds{min(b.Left, x-margin), min(b.Bottom, y-margin), max(b.Right, x+margin), max(b.Top, y+margin)}
}

// Bounds hold the lead over some time.
func (r *Route) Bounds(fromMs, toMs float64) Bounds {
	b, lead := noBounds(), &r.Runs[r.lead]
	for i, last := lead.FrameAt(fromMs), lead.FrameAt(toMs); i <= last; i++ {
		b = b.around(lead.Frames[i].State.Origin)
	}
	return b
}

// BoundsOf hold all the floors of a map.
func BoundsOf(m *bsp.Map) Bounds {
	b := noBounds().around(startOf(m))
	for i := range m.Floors {
		for _, corner := range m.Floors[i].Corners {
			b = b.around(corner)
		}
	}
	return b
}

// startOf is where a map puts its first player, or else a corner of its highest floor.
func startOf(m *bsp.Map) (at physics.Vector) {
	for i := range m.Entities {
		if e := &m.Entities[i]; e.Class() == "info_player_start" || e.Class() == "info_player_deathmatch" {
			return e.Min
		}
	}
	if len(m.Floors) > 0 {
		at = m.Floors[len(m.Floors)-1].Corners[0]
	}
	return at
}

// FirstCeiling is the height to hide floors over, before a visitor has chosen one.
func FirstCeiling(m *bsp.Map) float64 { return math.Round(float64(startOf(m).Z)) + storey }

// Ceiling is the height to hide floors over at a moment. It holds still through a jump, and moves in steps.
func (r *Route) Ceiling(ms float64) float64 {
	const step, longestFlight = 32, 2000 // units, and frames
	lead := &r.Runs[r.lead]
	now := lead.FrameAt(ms)
	takeoff := now
	for takeoff > max(now-longestFlight, 0) && !lead.Frames[takeoff].State.OnGround {
		takeoff--
	}
	feet, ground := lead.Frames[now].State.Feet(), lead.Frames[takeoff].State.Feet()
	if math.Abs(feet-ground) > storey-step {
		ground = feet
	}
	return step*math.Floor(ground/step) + storey
}

// Player is where a run's is, from above.
type Player struct {
	Run  int
	X, Y float64
}

// Players are those of a moment, the lead first.
func (r *Route) Players(ms float64) (players []Player) {
	for turn := range r.Runs {
		index := (r.lead + turn) % len(r.Runs)
		at := r.Runs[index].Frames[r.Runs[index].FrameAt(ms)].State.Origin
		players = append(players, Player{index, float64(at.X), float64(at.Y)})
	}
	return players
}
