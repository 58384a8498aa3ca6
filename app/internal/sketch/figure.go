package sketch

// The size of a Figure, in pixels. It is never drawn narrower, so that its text stays legible.
const (
	FigureWidth  = 300
	FigureHeight = 136
)

// Figure is the picture of an answer: a plot, some groups of bars, or both side by side.
type Figure struct {
	Plot   Plot // left out if it has no lines
	Groups []Bars
	// Distances takes the place of both, if it has any rows.
	Distances Distances
}

// Draw returns SVG, or "" for an empty figure.
func (f Figure) Draw(width int) string {
	const between = 12
	c, whole := newCanvas(width, FigureHeight), float64(width)
	switch {
	case f.Distances.Rows != nil:
		f.Distances.draw(c, whole)
	case f.Plot.Lines != nil && f.Groups != nil:
		half := (whole - between) / 2
		f.Plot.draw(c, half)
		drawGroups(c, f.Groups, half+between, half)
	case f.Plot.Lines != nil:
		f.Plot.draw(c, whole)
	case f.Groups != nil:
		drawGroups(c, f.Groups, 0, whole)
	default:
		return ""
	}
	return c.done()
}

// Bars are values of one kind, drawn from 0.
type Bars struct {
	Title string
	Rows  []Bar
}

// Bar is one value. Its Text is the value as the answer writes it.
type Bar struct {
	Series      int
	Label, Text string
	Value       float64
}

func drawGroups(c *canvas, groups []Bars, left, width float64) {
	const tallest, inset = 24, 4
	rows := len(groups)
	for _, g := range groups {
		rows += len(g.Rows)
	}
	height, top := min(FigureHeight/float64(rows), tallest), 0.0
	for _, g := range groups {
		c.text(Point{left, top + height/2}, shortened(g.Title, width), filled(muted))
		top += height
		most, room := 0.01, width
		for _, bar := range g.Rows {
			most, room = max(most, bar.Value), min(room, width-boldness*widthOf(bar.Text)-inset)
		}
		for _, bar := range g.Rows {
			colour, middle, length := colourOf(bar.Series), top+height/2, max(room*bar.Value/most, 2)
			c.box(Point{left, top + 1}, length, height-2, filled(colour)+faint)
			c.text(Point{left + inset, middle}, shortened(bar.Label, room-inset), plain)
			c.text(Point{left + width, middle}, bar.Text, bold+ended)
			top += height
		}
	}
}
