package sketch

import (
	"math"
	"slices"

	"fuser2/physics"
	"fuser2/physics/run"
)

// Stage is some runs from the side, at one moment.
type Stage struct {
	Runs     []run.Run
	First    int // the scenario of the first run, for its colour and its letter
	Followed int // the run that the camera goes with
	Ms       float64
	// GlowMs keeps a key lit after its frame, since a screen shows fewer frames than the game has.
	GlowMs float64
	Open   bool // the runs are still being made, so they end nowhere
	Signs  []Sign
	// Terrain takes the place of the runs' floors and boxes, if there is any.
	Terrain []Column
}

// Column is the open space at one x, in units. Its ground or its ceiling may be infinitely far.
type Column struct{ X, Ground, Ceiling float64 }

// Sign is two lines over the place where the followed player is at a moment.
type Sign struct {
	Ms    float64
	Lines [2]string
	Roomy string // takes the place of the first line where there is room, if it is set
}

// Highlight is the moment that shows a run best when nothing plays: just after the top of its last hop.
func Highlight(r *run.Run) (ms float64) {
	const share = 0.65
	if len(r.Hops) == 0 {
		return 0
	}
	hop := r.LastHop()
	return float64(r.Frames[r.FrameAt(float64(hop.TakeoffMs)+share*float64(hop.AirMs))].EndMs)
}

// Draw returns SVG.
func (s Stage) Draw(width, height int) string {
	c, gauges := newCanvas(width, height), newGauges(len(s.Runs), float64(width))
	view := s.aim(float64(width), float64(height)-gauges.height())
	c.WriteString(`<svg height="` + number(view.height) + `">`) // which clips the scene
	s.drawGround(c, view)
	for i := range slices.Backward(s.Runs) {
		s.drawTrail(c, view, i)
	}
	s.drawMissedRise(c, view)
	for i := range slices.Backward(s.Runs) {
		if i != s.Followed {
			drawPlayer(c, view, s.state(i), s.First+i)
		}
	}
	drawPlayer(c, view, s.state(s.Followed), s.First+s.Followed)
	s.drawSigns(c, view)
	c.WriteString("</svg>")
	for i := range s.Runs {
		gauges.draw(c, view.height, &s, i)
	}
	return c.done()
}

func (s *Stage) state(index int) *physics.State {
	r := &s.Runs[index]
	return &r.Frames[r.FrameAt(s.Ms)].State
}

// inView returns the frames of a run around the moment, as far as they can be seen, and the moment's place among them.
func (s *Stage) inView(view camera, index int) (frames []run.Frame, now int) {
	const farthest = 6000 // frames: a player who stands still never leaves the view
	r := &s.Runs[index]
	now = r.FrameAt(s.Ms)
	from, to := now, now
	for from > max(now-farthest, 0) && float64(r.Frames[from].State.Origin.X) > view.left {
		from--
	}
	for to < min(now+farthest, len(r.Frames)-1) && float64(r.Frames[to].State.Origin.X) < view.right() {
		to++
	}
	return r.Frames[from : to+1], now - from
}

// drawTrail follows the feet. What is still to come is faint.
func (s *Stage) drawTrail(c *canvas, view camera, index int) {
	frames, now := s.inView(view, index)
	c.path(trail(view, frames[now:]), lineOf(s.First+index, 1.5)+` opacity=".35"`)
	c.path(trail(view, frames[:now+1]), lineOf(s.First+index, 1.5))
}

// trail keeps a point every few pixels, and those on both sides of a landing or a duck.
func trail(view camera, frames []run.Frame) (o outline) {
	const apart, leap = 9, 120 // pixels, and units
	turns := func(i int) bool {
		return i == 0 || i == len(frames) ||
			frames[i].State.OnGround != frames[i-1].State.OnGround || frames[i].State.Ducked != frames[i-1].State.Ducked
	}
	var last Point
	for i := range frames {
		state := &frames[i].State
		p := view.place(float64(state.Origin.X), state.Feet())
		if i > 0 && state.Origin.X-frames[i-1].State.Origin.X > leap { // a rival passes over the place of a failed try
			o, last = o.move(p), p
		} else if turns(i) || turns(i+1) || !state.OnGround && math.Abs(p.X-last.X)+math.Abs(p.Y-last.Y) > apart {
			o, last = o.to(p), p
		}
	}
	return o
}

// drawSigns puts each over its place. Where hops are short, an earlier sign gives way to the left, and a line leads back.
func (s *Stage) drawSigns(c *canvas, view camera) {
	const gap = 8 // pixels
	r, free := &s.Runs[s.Followed], view.width
	placeOf := func(i int) Point {
		state := &r.Frames[r.FrameAt(s.Signs[i].Ms)].State
		return view.place(float64(state.Origin.X), state.Feet())
	}
	for i, sign := range slices.Backward(s.Signs) {
		place := placeOf(i)
		room := 2 * min(place.X, free-place.X)
		if wide := widthOf(sign.Roomy) + gap; sign.Roomy != "" && wide <= room && (i == 0 || wide <= place.X-placeOf(i-1).X) {
			sign.Lines[0] = sign.Roomy
		}
		half := max(widthOf(sign.Lines[0]), widthOf(sign.Lines[1])) / 2
		x := min(place.X, free-half)
		if x < half {
			return
		}
		if place.X-x > half {
			c.path(through(Point{x, 2*lineHeight + 4}, place), stroked(edge, 1))
		}
		free = x - half - gap
		c.text(Point{x, 10}, sign.Lines[0], centred)
		c.text(Point{x, 10 + lineHeight}, sign.Lines[1], centred)
	}
}
