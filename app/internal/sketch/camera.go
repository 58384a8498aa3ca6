package sketch

import (
	"math"

	"fuser2/physics"
	"fuser2/physics/run"
)

// camera is the part of the world that the stage shows.
type camera struct {
	width, height float64 // pixels
	under         float64 // pixels under the base
	scale         float64 // pixels to a unit
	left, base    float64 // units: the x of the left edge, and the height that lies just over the distance marks
}

const (
	underBase = 26                         // pixels
	tallest   = 170                        // pixels that a player and their jump take
	headroom  = physics.StandingHeight + 6 // units over the feet that stay in view
	usualJump = 45                         // units
	margin    = 56                         // units before a run's start and after its end
	ledge     = 130                        // units of a missed rise that are drawn
	// leastZoom is how far the picture may shrink, if that lets the camera stand still.
	leastZoom = 0.6
)

func (c camera) place(x, z float64) Point {
	return Point{(x - c.left) * c.scale, c.height - c.under - (z-c.base)*c.scale}
}

// within is place, but never far outside the picture. It is not on its edge either, where a line would show.
func (c camera) within(x, z float64) Point {
	const beyond = 4 // pixels
	p := c.place(x, z)
	return Point{min(max(p.X, -beyond), c.width+beyond), min(max(p.Y, -beyond), c.height+beyond)}
}

func (c camera) right() float64 { return c.left + c.width/c.scale }

// aim shows the runs whole if they have room, and otherwise goes with the followed player.
func (s *Stage) aim(width, height float64) camera {
	const signs = 2 * lineHeight                  // pixels over the player
	under := underBase + max(height-tallest, 0)/2 // a tall stage shows more of the pits and of the sky, and no larger player
	room := max(height-under, 10)
	if s.Open {
		room = max(room-signs, 10)
	}
	view := camera{width: width, height: height, under: under, scale: min(room, tallest) / (usualJump + headroom)}
	least, most := s.extent()
	fits := min(view.scale, width/(most.X-least.X), room/(most.Y-least.Y))
	if !s.Open && fits >= leastZoom*view.scale {
		view.scale, view.left, view.base = fits, (least.X+most.X-width/fits)/2, least.Y
		return view
	}
	r := &s.Runs[s.Followed]
	lead := 0.55 // the player's place across the picture
	if edge, missed := missedEdge(r); missed && !s.Open {
		ahead := edge + margin - endOf(r)
		view.scale = min(view.scale, width/(margin+ahead))
		lead = min(lead, 1-ahead*view.scale/width)
	}
	now := r.FrameAt(s.Ms)
	state, across := &r.Frames[now].State, width/view.scale
	view.left = float64(state.Origin.X) - lead*across
	if !s.Open {
		view.left = max(min(view.left, most.X-across), least.X)
	}
	top := state.Feet() + bodyHeight(state) + headroom - physics.StandingHeight
	view.base = max(min(groundLevel(r, now), state.Feet()), top-room/view.scale)
	return view
}

// extent returns the corners of the space that the players take up, with a block or a rise that they miss. It samples a long run.
func (s *Stage) extent() (least, most Point) {
	const samples = 200
	least, most = Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	add := func(state *physics.State) {
		x, feet := float64(state.Origin.X), state.Feet()
		least = Point{min(least.X, x-margin), min(least.Y, feet)}
		most = Point{max(most.X, x+margin), max(most.Y, feet+bodyHeight(state)+headroom-physics.StandingHeight)}
	}
	for i := range s.Runs {
		r := &s.Runs[i]
		add(&r.Start)
		for at := len(r.Frames) - 1; at >= 0; at -= 1 + len(r.Frames)/samples {
			add(&r.Frames[at].State)
		}
		if edge, missed := missedEdge(r); missed {
			most.X = max(most.X, edge+margin)
		}
		if landing, missed := missedRise(r); missed {
			most = Point{max(most.X, landing.X+ledge), max(most.Y, landing.Y+margin/2)}
		}
	}
	return least, most
}

// missedEdge returns the x at which the block starts that a run did not get to, if it is near enough to show.
func missedEdge(r *run.Run) (edge float64, missed bool) {
	const farthest = 400 // units after the run's end
	if len(r.Hops) == 0 || len(r.Frames) == 0 || r.LastHop().Miss != run.Short && r.LastHop().Miss != run.Low {
		return 0, false
	}
	end := endOf(r)
	edge = end + farthest
	for _, box := range r.World.Boxes() {
		if x := float64(box.Min.X); x > end && x <= edge {
			edge, missed = x, true
		}
	}
	return edge, missed
}

func endOf(r *run.Run) (x float64) { return float64(r.Frames[len(r.Frames)-1].State.Origin.X) }

// groundLevel goes evenly from the height of a flight's take-off to that of its landing, so the camera neither bobs nor jumps.
func groundLevel(r *run.Run, now int) float64 {
	from, to := now+1, now
	for from > 0 && !r.Before(from).OnGround {
		from--
	}
	for to < len(r.Frames) && !r.Frames[to].State.OnGround {
		to++
	}
	level := r.Before(from).Feet()
	if to < len(r.Frames) && to > from {
		level += (r.Frames[to].State.Feet() - level) * float64(now-from) / float64(to-from)
	}
	return level
}

func bodyHeight(state *physics.State) float64 {
	if state.Ducked {
		return physics.DuckedHeight
	}
	return physics.StandingHeight
}
