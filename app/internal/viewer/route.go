package viewer

import (
	"math"
	"slices"
	"sort"

	"fuser2/app/internal/sketch"
	"fuser2/app/internal/survey"
	"fuser2/physics/bsp"
	"fuser2/physics/run"
)

// Route is some runs that go any way, on a map or on none, ready to be seen from above and from the side.
type Route struct {
	Runs   []run.Run
	Map    *bsp.Map    // nil for none
	along  [][]float32 // for each run: how far each frame's end is along the lead's way, in units
	lead   int         // the run that the views go with
	rivals bool        // each run has its own colour, and none is coloured by its speed

	unrolled     sketch.Stage // a stretch of them, laid out in a line
	fromMs, toMs float64      // for which that stretch serves
}

// NewRoute takes runs that each start where the first is at that time.
func NewRoute(m *bsp.Map, runs ...run.Run) *Route {
	r := &Route{Runs: runs, Map: m, fromMs: math.Inf(1)}
	for i := range runs {
		along := survey.Along(&runs[i])
		if i > 0 {
			start := r.alongBefore(0, runs[0].FrameAt(float64(runs[i].Frames[0].StartMs())+0.5))
			for frame := range along {
				along[frame] += start
			}
		}
		r.along = append(r.along, along)
	}
	return r
}

// Rivalry is how two runs of one route stand to each other.
type Rivalry struct {
	Lead int
	// LeadWasThere is when the lead is at the place of the route where the other is at a moment.
	LeadWasThere func(ms float64) float64
}

// NewRivalRoute takes two runs that start together. From the side, the lead's way is the ground for both.
func NewRivalRoute(m *bsp.Map, runs []run.Run, rivalry Rivalry) *Route {
	r := &Route{Runs: runs, Map: m, fromMs: math.Inf(1), lead: rivalry.Lead, rivals: true, along: make([][]float32, 2)}
	lead, other := &runs[r.lead], 1-r.lead
	r.along[r.lead] = survey.Along(lead)
	for i := range runs[other].Frames {
		frame := lead.FrameAt(rivalry.LeadWasThere(float64(runs[other].Frames[i].EndMs)))
		r.along[other] = append(r.along[other], r.along[r.lead][frame])
	}
	return r
}

// BySpeed reports whether a line is coloured so.
func (r *Route) BySpeed() bool { return r != nil && !r.rivals }

func (r *Route) alongBefore(index, frame int) float32 {
	if frame > 0 {
		return r.along[index][frame-1]
	} else if index != r.lead {
		return r.along[index][0]
	}
	return 0
}

// Stage shows a moment from the side, as if the way were straight, over the real ground if there is a map.
func (r *Route) Stage(ms float64) sketch.Stage {
	if ms < r.fromMs || ms > r.toMs {
		r.unroll(ms)
	}
	stage := r.unrolled
	stage.Ms = ms
	return stage
}

// unroll lays out the stretch around a moment. It is twice as long as the stage is wide, so it serves for a while.
func (r *Route) unroll(ms float64) {
	const reach, mostFrames, step, margin = 2400, 4000, 4, 96 // units, but for the frames
	lead, along := &r.Runs[r.lead], r.along[r.lead]
	now := lead.FrameAt(ms)
	within := func(share float32) (from, to int) {
		from = sort.Search(now, func(i int) bool { return along[i] >= along[now]-share*reach })
		to = sort.Search(len(along), func(i int) bool { return along[i] > along[now]+share*reach })
		return max(from, now-int(share*mostFrames)), min(max(to, now+1), now+int(share*mostFrames))
	}
	from, to := within(0.5)
	r.fromMs, r.toMs = float64(lead.Frames[from].StartMs()), float64(lead.Frames[to-1].EndMs)
	from, to = within(1)
	r.unrolled = sketch.Stage{Followed: r.lead}
	for i := range r.Runs {
		since, until := r.Runs[i].FrameAt(float64(lead.Frames[from].StartMs())+0.5), r.Runs[i].FrameAt(float64(lead.Frames[to-1].EndMs))
		r.unrolled.Runs = append(r.unrolled.Runs, r.straight(i, min(since, until), until+1))
	}
	if r.Map == nil {
		return
	}
	start := float64(r.alongBefore(r.lead, from))
	for _, slice := range survey.Profile(r.Map, lead, from, to, step, margin) {
		r.unrolled.Terrain = append(r.unrolled.Terrain, sketch.Column{X: start + slice.Along, Ground: slice.Ground, Ceiling: slice.Ceiling})
	}
}

// straight copies some frames of a run, with the distance along the way as their x.
func (r *Route) straight(index, from, to int) run.Run {
	whole := &r.Runs[index]
	line := run.Run{Settings: whole.Settings, Start: *whole.Before(from), Frames: slices.Clone(whole.Frames[from:to])}
	line.Start.Origin.X = r.alongBefore(index, from)
	for i := range line.Frames {
		line.Frames[i].State.Origin.X = r.along[index][from+i]
	}
	return line
}

// Nearest returns when the lead is nearest to a place, if that is within some units. Of two passes, it prefers the one
// nearer in height to where the player is now, so that a hidden storey is not picked.
func (r *Route) Nearest(x, y, within, nowMs float64) (ms float64, found bool) {
	lead := &r.Runs[r.lead]
	least, height := math.Inf(1), lead.Frames[lead.FrameAt(nowMs)].State.Origin.Z
	for i := range lead.Frames {
		at := lead.Frames[i].State.Origin
		dx, dy := float64(at.X)-x, float64(at.Y)-y
		if dx*dx+dy*dy > within*within {
			continue
		}
		if away := math.Hypot(dx, dy)/within + math.Floor(math.Abs(float64(at.Z-height))/storey); away < least {
			least, ms = away, float64(lead.Frames[i].EndMs)
		}
	}
	return ms, !math.IsInf(least, 1)
}
