package sketch

import (
	"cmp"
	"math"
	"slices"
)

// Plot is lines against time with no axes: its marks carry the numbers.
type Plot struct {
	Title    string
	Lines    []Line
	Marks    []Mark
	Span     Span
	FromZero bool // its height starts at 0, however far the lines are from that
}

// Line is a stretch of a run. A halo shows where the player is ducked, as on the charts.
type Line struct {
	Series int
	Points []Point
	Halo   bool
}

// Mark is a point, with a label unless its text is empty.
type Mark struct {
	Series int
	Point
	Text string
}

// Span is a moment or a stretch of time, marked under the lines. With no text there is none.
type Span struct {
	From, To float64
	Text     string
}

// The rows of a plot, in pixels from its top.
const (
	lineHeight = 14
	plotTop    = 24
	plotBottom = FigureHeight - 22
)

func (p *Plot) draw(c *canvas, width float64) {
	const leader = 8
	gutter := 0.0
	for _, m := range p.Marks {
		gutter = max(gutter, min(boldness*widthOf(m.Text), width/2))
	}
	right := width - gutter - leader
	place := p.scale(right)
	c.text(Point{0, 8}, shortened(p.Title, width), filled(muted))
	if zero := place(Point{}).Y; plotTop <= zero && zero <= plotBottom {
		c.path(through(Point{0, zero}, Point{right, zero}), stroked(edge, 1))
	}
	for _, line := range slices.Backward(p.Lines) {
		var o outline
		for _, point := range line.Points {
			o = o.to(place(point))
		}
		if line.Halo {
			c.path(o, stroked(colourOf(line.Series), 8)+faint)
		} else {
			c.path(o, lineOf(line.Series, 2))
		}
	}
	p.drawMarks(c, place, right+leader, gutter)
	if p.Span.Text != "" {
		from, to, y := place(Point{X: p.Span.From}).X, place(Point{X: p.Span.To}).X, plotBottom+7.0
		c.path(through(Point{from, y - 4}, Point{from, y}, Point{to, y}, Point{to, y - 4}), stroked(ink, 1))
		half := widthOf(p.Span.Text) / 2
		c.text(Point{min(max((from+to)/2, half), width-half), y + 8}, p.Span.Text, centred)
	}
}

// scale returns the function that fits the lines into the plot, as far as an edge on the right.
func (p *Plot) scale(right float64) func(Point) Point {
	const left = 4 // leaves room for a mark at the very start
	least, most := Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	for _, line := range p.Lines {
		for _, at := range line.Points {
			least, most = Point{min(least.X, at.X), min(least.Y, at.Y)}, Point{max(most.X, at.X), max(most.Y, at.Y)}
		}
	}
	if p.FromZero {
		least.Y = min(least.Y, 0)
	}
	return func(at Point) Point {
		return Point{
			left + (right-left)*(at.X-least.X)/max(most.X-least.X, 1),
			plotBottom - (plotBottom-plotTop)*(at.Y-least.Y)/max(most.Y-least.Y, 1),
		}
	}
}

// drawMarks puts the labels in a column, each as near the height of its mark as the others allow.
func (p *Plot) drawMarks(c *canvas, place func(Point) Point, left, width float64) {
	for _, m := range p.Marks {
		c.dot(place(m.Point), 3.5, filled(colourOf(m.Series)))
	}
	marks := slices.DeleteFunc(slices.Clone(p.Marks), func(m Mark) bool { return m.Text == "" })
	slices.SortStableFunc(marks, func(a, b Mark) int { return cmp.Compare(b.Y, a.Y) })
	y := 0.0
	for i, m := range marks {
		at, colour := place(m.Point), colourOf(m.Series)
		y = min(max(at.Y, y+lineHeight), plotBottom-lineHeight*float64(len(marks)-1-i))
		c.path(through(at, Point{left - 3, y}), stroked(colour, 1)+` opacity=".5"`)
		c.text(Point{left, y}, shortened(m.Text, width), filled(colour)+bold)
	}
}
