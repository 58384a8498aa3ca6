package sketch

// Lane is rows of bars, to go under charts and on their time axis.
type Lane []LaneRow

// LaneRow is when something holds.
type LaneRow struct {
	Name  string
	Bars  []Stretch
	Alarm bool // it is drawn in the colour of errors
}

// Stretch is in shares of the time that the charts show.
type Stretch struct{ From, To float64 }

// Height is in pixels.
func (l Lane) Height() int { return len(l) * lineHeight }

// Draw returns SVG for a Sheet. The time axis lies between two margins, and a long name reaches into the sheet's own.
func (l Lane) Draw(left, right int) string {
	const inset = 2
	c := newCanvas(SheetWidth, l.Height())
	start, width := float64(left), float64(SheetWidth-left-right)
	for i, row := range l {
		middle, colour := (float64(i)+0.5)*lineHeight, muted
		if row.Alarm {
			colour = alarm
		}
		var bars outline
		for _, bar := range row.Bars {
			bars = bars.move(Point{start + bar.From*width, middle}).to(Point{start + bar.To*width, middle})
		}
		c.text(Point{start - 2*inset, middle}, row.Name, filled(muted)+ended)
		c.path(through(Point{start, middle}, Point{start + width, middle}), stroked(rule, 1))
		c.path(bars, stroked(colour, lineHeight-2*inset)+cutOff)
	}
	return c.done()
}
