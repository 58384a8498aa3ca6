package sketch

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"fuser2/physics/run"
	"fuser2/physics/words"
)

// drawGround shades the followed run's, and outlines that of any run that has another.
func (s *Stage) drawGround(c *canvas, view camera) {
	own := s.ground(view, s.Followed)
	c.path(own, filled(edge)+` opacity=".35"`)
	for i := range s.Runs {
		if i == s.Followed || s.Terrain != nil {
			continue
		}
		if other := s.ground(view, i); !slices.Equal(other, own) {
			c.path(other, stroked(colourOf(s.First+i), 1)+` opacity=".5"`)
		}
	}
	every := 100 * math.Ceil(0.6/view.scale) // units, so that the labels keep apart
	var ticks outline
	for x := max(math.Ceil(view.left/every), 0) * every; x < view.right(); x += every {
		label, left := words.Fixed(x, 0), view.place(x, 0).X
		if x == 0 {
			label = words.Say("stage.origin")
		}
		ticks = ticks.move(Point{left, view.height - 16}).to(Point{left, view.height})
		if left+4+widthOf(label) <= view.width { // a part of a number would read as another
			c.text(Point{left + 4, view.height - 8}, label, plain)
		}
	}
	c.path(ticks, stroked(edge, 1))
}

// ground outlines a run's floor, which may rise hop by hop, and its boxes. All go round the same way, so overlaps stay filled.
func (s *Stage) ground(view camera, index int) outline {
	if s.Terrain != nil {
		return append(s.terrain(view, math.Inf(-1)), s.terrain(view, math.Inf(1))...)
	}
	frames, _ := s.inView(view, index)
	within := view.within
	far, floor := math.Inf(1), frames[0].Floor
	o := through(within(-far, -far), within(-far, floor))
	for i := range frames {
		if f := &frames[i]; f.Floor != floor {
			o, floor = o.to(within(float64(f.State.Origin.X), floor)).to(within(float64(f.State.Origin.X), f.Floor)), f.Floor
		}
	}
	o = o.to(within(far, floor)).to(within(far, -far))
	for _, box := range s.Runs[index].World.Boxes() {
		low, high := within(float64(box.Min.X), float64(box.Min.Z)), within(float64(box.Max.X), float64(box.Max.Z))
		if low.X < high.X {
			o = o.move(low).to(Point{low.X, high.Y}).to(high).to(Point{high.X, low.Y}).to(low)
		}
	}
	return o
}

// terrain outlines all from the ground down, or with a positive end all from the ceiling up. It keeps only the corners.
func (s *Stage) terrain(view camera, end float64) outline {
	from := sort.Search(len(s.Terrain)-1, func(i int) bool { return s.Terrain[i+1].X > view.left })
	last := view.within(s.Terrain[from].X, end)
	o := through(last)
	for i := from; i < len(s.Terrain) && last.X < view.width; i++ {
		p := view.within(s.Terrain[i].X, s.Terrain[i].Ground)
		if end > 0 {
			p = view.within(s.Terrain[i].X, s.Terrain[i].Ceiling)
		}
		if rise := math.Abs(p.Y - last.Y); rise > 3*(p.X-last.X) { // a wall between two columns, and no slope
			o = o.to(last).to(Point{(last.X + p.X) / 2, last.Y}).to(Point{(last.X + p.X) / 2, p.Y})
		} else if rise > 0.01 {
			o = o.to(last).to(p)
		}
		last = p
	}
	return o.to(last).to(Point{last.X, view.within(0, end).Y})
}

// drawMissedRise shows the floor that a run was to land on, from the top of its last hop on.
// Two would overlap, so it takes the followed run's, or else the next.
func (s *Stage) drawMissedRise(c *canvas, view camera) {
	for i := range s.Runs {
		if landing, missed := missedRise(&s.Runs[(s.Followed+i)%len(s.Runs)]); missed && !s.Open {
			from, to := view.place(landing.X, landing.Y), view.place(landing.X+ledge, landing.Y)
			c.path(through(from, to), stroked(alarm, 2)+cutOff)
			c.text(Point{to.X, to.Y - lineHeight/2 - 1}, words.Say("stage.missed-rise"), filled(alarm)+ended)
			return
		}
	}
}

// missedRise returns the place over the top of a run's last hop at which its landing is, if that was too high.
func missedRise(r *run.Run) (landing Point, missed bool) {
	if len(r.Hops) == 0 || !r.LastHop().FellShort || r.LastHop().Miss != "" {
		return landing, false
	}
	hop, frames := r.LastHop(), r.Frames[r.FrameAt(float64(r.LastHop().TakeoffMs+1)):]
	top := slices.MaxFunc(frames, func(a, b run.Frame) int { return cmp.Compare(a.State.Feet(), b.State.Feet()) }).State
	return Point{float64(top.Origin.X), top.Feet() + hop.ShortBy}, true
}
