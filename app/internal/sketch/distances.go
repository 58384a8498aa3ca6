package sketch

import (
	"cmp"
	"math"
	"slices"
)

// Distances are those of some jumps, each on a line of its own, against the tiers of their kind.
type Distances struct {
	Rows  []Bar
	Tiers []Tier
}

// Tier is the least distance that has a name. Its Text is that distance as the answer writes it.
type Tier struct {
	Name, Text string
	Least      float64
}

// ruler turns a distance into pixels from the left.
type ruler struct{ least, most, left, right float64 }

func newRuler(left, right float64, all ...Distances) ruler {
	const margin = 3 // units
	r := ruler{math.Inf(1), math.Inf(-1), left, right}
	for _, d := range all {
		for _, row := range d.Rows {
			r.least, r.most = min(r.least, row.Value-margin), max(r.most, row.Value+margin)
		}
		for _, tier := range d.Tiers {
			r.least, r.most = min(r.least, tier.Least-margin), max(r.most, tier.Least+margin)
		}
	}
	return r
}

func (r ruler) at(distance float64) float64 {
	return r.left + (r.right-r.left)*(distance-r.least)/(r.most-r.least)
}

// shadeTiers makes each tier darker than the one before.
func (d *Distances) shadeTiers(c *canvas, r ruler, top, height float64) {
	for _, tier := range d.Tiers {
		c.box(Point{r.at(tier.Least), top}, r.right-r.at(tier.Least), height, filled(edge)+` opacity=".12"`)
	}
}

func (d *Distances) draw(c *canvas, width float64) {
	const top, valueWidth = 2*lineHeight + 12, 50
	labels := 0.0
	for _, row := range d.Rows {
		labels = max(labels, widthOf(row.Label)+6)
	}
	r, height := newRuler(labels, width-valueWidth, *d), (FigureHeight-top)/float64(len(d.Rows))
	d.shadeTiers(c, r, top, FigureHeight-top)
	for i, tier := range d.Tiers { // tiers lie close together, so their names fan out
		x := width * (float64(i) + 1.5) / float64(len(d.Tiers)+2)
		c.text(Point{x, 7}, tier.Name, filled(muted)+centred)
		c.text(Point{x, 7 + lineHeight}, tier.Text, filled(muted)+centred)
		c.path(through(Point{x, 2*lineHeight + 1}, Point{r.at(tier.Least), top}), stroked(edge, 1))
	}
	for i, row := range d.Rows {
		y := top + height*(float64(i)+0.5)
		c.text(Point{0, y}, row.Label, plain)
		c.path(through(Point{r.left, y}, Point{r.right, y}), stroked(edge, 1)+faint)
		c.dot(Point{r.at(row.Value), y}, 5, filled(colourOf(row.Series)))
		c.text(Point{width, y}, row.Text, filled(colourOf(row.Series))+bold+ended)
	}
}

// Jumps draws the distances of several kinds of jump on one scale, a line to each. The rows of the first make the key.
func Jumps(names []string, jumps []Distances, width int) string {
	const keyHeight, height, valueWidth, band = 26, 54, 30, 14
	c, r := newCanvas(width, keyHeight+height*len(jumps)), newRuler(0, float64(width), jumps...)
	x := 5.0
	for _, row := range jumps[0].Rows {
		c.dot(Point{x, 8}, 5, filled(colourOf(row.Series)))
		c.text(Point{x + 8, 8}, row.Label, plain)
		x += widthOf(row.Label) + 20
	}
	for i, d := range jumps {
		top := float64(keyHeight + height*i)
		middle := top + lineHeight + 2 + band/2
		c.text(Point{0, top + 7}, names[i], bold)
		c.path(through(Point{0, middle}, Point{r.right, middle}), stroked(rule, 1))
		d.shadeTiers(c, r, middle-band/2, band)
		free := r.right + valueWidth/2 // the labels are placed from the right, each clear of the last
		for _, row := range longestFirst(d.Rows) {
			free = min(r.at(row.Value), free-valueWidth)
			c.dot(Point{r.at(row.Value), middle}, 5, filled(colourOf(row.Series)))
			c.text(Point{max(free, valueWidth/2), middle + band + 1}, row.Text, filled(colourOf(row.Series))+bold+centred)
		}
	}
	return c.done()
}

func longestFirst(rows []Bar) []Bar {
	return slices.SortedStableFunc(slices.Values(rows), func(a, b Bar) int { return cmp.Compare(b.Value, a.Value) })
}
