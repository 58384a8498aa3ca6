package story

import (
	"fuser2/app/internal/sketch"
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// A curve is one quantity of a run over some of its frames, from the state before the first.
type curve struct {
	*run.Run
	first, last int
	of          func(*physics.State) float64
	zeroMs      int // the time that is drawn at 0
}

func wholeRun(r *run.Run, of func(*physics.State) float64) curve {
	return curve{r, 0, len(r.Frames) - 1, of, 0}
}

// arcOf is how far the body rises in a hop, which starts at 0 in time and in height.
func arcOf(r *run.Run, hop *run.Hop) curve {
	first, last := r.FrameAt(float64(hop.TakeoffMs)+0.5), r.FrameAt(float64(hop.TakeoffMs+hop.AirMs))
	arc := curve{r, first, max(first, last), func(s *physics.State) float64 { return float64(s.Origin.Z) }, hop.TakeoffMs}
	ground := max(arc.highest().Y, arc.at(first-1).Y) - hop.Height
	arc.of = func(s *physics.State) float64 { return float64(s.Origin.Z) - ground }
	return arc
}

func (c curve) at(frame int) sketch.Point {
	if frame < c.first {
		return sketch.Point{X: float64(c.Frames[c.first].StartMs() - c.zeroMs), Y: c.of(c.Before(c.first))}
	}
	return sketch.Point{X: float64(int(c.Frames[frame].EndMs) - c.zeroMs), Y: c.of(&c.Frames[frame].State)}
}

func (c curve) highest() sketch.Point { return c.extreme(1) }
func (c curve) lowest() sketch.Point  { return c.extreme(-1) }

func (c curve) extreme(sign float64) sketch.Point {
	best := c.at(c.first)
	for i := c.first; i <= c.last; i++ {
		if p := c.at(i); sign*p.Y > sign*best.Y {
			best = p
		}
	}
	return best
}

// line keeps few points, but every one on the ground's edge, where a curve has its corners.
func (c curve) line(series int) sketch.Line {
	const points = 40
	line, stride := sketch.Line{Series: series, Points: []sketch.Point{c.at(c.first - 1)}}, 1+(c.last-c.first)/points
	for i, last := c.first, c.first; i <= c.last; i++ {
		onGround := c.Frames[i].State.OnGround
		if i == c.last || i-last >= stride || onGround != c.Before(i).OnGround || onGround != c.Frames[i+1].State.OnGround {
			line.Points, last = append(line.Points, c.at(i)), i
		}
	}
	return line
}

// ducked is the part of the curve from its first ducked frame to its last.
func (c curve) ducked() (part curve, found bool) {
	for c.first <= c.last && !c.Frames[c.first].State.Ducked {
		c.first++
	}
	for c.first <= c.last && !c.Frames[c.last].State.Ducked {
		c.last--
	}
	return c, c.first <= c.last
}

// toldHop is the one that an answer speaks of: where the run fails, or else its last.
func toldHop(r *run.Run) *run.Hop {
	if hop, _ := r.Failure(); hop != nil {
		return hop
	}
	return r.LastHop()
}

// lastArcs sets the told hops of some runs over each other, with their heights, and where the first of them to duck does so.
func lastArcs(runs []run.Run) sketch.Plot {
	plot, duckMarked := sketch.Plot{Title: words.Say("figure.last-hop")}, false
	for i := range runs {
		hop := toldHop(&runs[i])
		arc := arcOf(&runs[i], hop)
		line := arc.line(i)
		line.Points[0].Y = 0 // a standup is still ducked, and so lower, before its first frame
		plot.Lines = append(plot.Lines, line)
		plot.Marks = append(plot.Marks, sketch.Mark{Series: i, Point: arc.highest(), Text: lettersFigure(i, len(runs), hop.Height)})
		if part, found := arc.ducked(); found {
			halo := part.line(i)
			halo.Halo = true
			plot.Lines = append(plot.Lines, halo)
			if !duckMarked {
				plot.Marks = append(plot.Marks, sketch.Mark{Series: i, Point: halo.Points[0], Text: words.Say("figure.duck")})
				plot.Span = untilDuck(halo.Points[0].X)
			}
			duckMarked = true
		}
	}
	return plot
}

// untilDuck is empty for a hop that starts ducked.
func untilDuck(ms float64) sketch.Span {
	if ms == 0 {
		return sketch.Span{}
	}
	return sketch.Span{To: ms, Text: words.Say("figure.duck-after", "ms", ms)}
}

// lettersFigure is a figure after its run's letter, if there are several runs.
func lettersFigure(index, runs int, value float64) string {
	return words.Say("figure.lettered", "several", runs > 1, "letter", run.Letter(index), "value", value)
}

// speeds draws each run whole. mark picks a point of the one at an index, and labels it.
func speeds(runs []run.Run, mark func(int, curve) (sketch.Point, string)) sketch.Figure {
	plot := sketch.Plot{Title: words.Say("figure.speed-over-time"), FromZero: true}
	for i := range runs {
		speed := wholeRun(&runs[i], (*physics.State).Speed)
		point, text := mark(i, speed)
		plot.Lines, plot.Marks = append(plot.Lines, speed.line(i)), append(plot.Marks, sketch.Mark{Series: i, Point: point, Text: text})
	}
	return sketch.Figure{Plot: plot}
}

// bars has one for each study, named as in the legend.
func bars(title string, studies []scenario.Study, decimals int, measure func(*scenario.Study) float64) sketch.Bars {
	group := sketch.Bars{Title: title}
	for i := range studies {
		label := words.Say("results.name", "letter", run.Letter(i), "label", studies[i].Label)
		group.Rows = append(group.Rows, bar(i, label, measure(&studies[i]), decimals))
	}
	return group
}

func bar(series int, label string, value float64, decimals int) sketch.Bar {
	return sketch.Bar{Series: series, Label: label, Value: value, Text: words.Fixed(value, decimals)}
}

func ofBars(groups ...sketch.Bars) sketch.Figure { return sketch.Figure{Groups: groups} }

// named gives the bars other labels than the legend's.
func named(group sketch.Bars, labels ...string) sketch.Bars {
	for i, label := range labels {
		group.Rows[i].Label = label
	}
	return group
}
