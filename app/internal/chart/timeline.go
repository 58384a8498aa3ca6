package chart

import (
	"fmt"
	"math"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"fuser2/internal/run"
)

// TimelineMargins surround the whole stack of charts.
var TimelineMargins = Margins{Left: 46, Right: 14, Top: 24, Bottom: 36}

const (
	pixelsPerColumn = 3  // of thinning: about the width of a line
	pixelsPerHop    = 24 // under which hops are crowded
	pixelsPerDot    = 12 // a frame needs to get a dot of its own
)

// Timeline is charts stacked on one time axis.
type Timeline struct {
	Runs         []run.Run
	Quantities   []Quantity
	FromMs, ToMs float64
	Zoomed       bool
}

// leastRowHeight still leaves a chart some pixels under its title.
const leastRowHeight = 60

// TimelineHeights returns how tall a stack of some charts is at least, on a phone, and elsewhere.
func TimelineHeights(count int) (least, short, tall int) {
	rows := [][2]int{{0, 0}, {170, 200}, {115, 150}, {90, 130}, {74, 120}}[count]
	bottom := TimelineMargins.Bottom
	return count*leastRowHeight + bottom, count*rows[0] + bottom, count*rows[1] + bottom
}

// TimelineRowsIn is how many charts have room in a height, and at least one.
func TimelineRowsIn(height int) int {
	return max((height-TimelineMargins.Bottom)/leastRowHeight, 1)
}

// look is what the data in view calls for.
type look struct {
	dots    bool // each frame is marked
	floors  bool // the floor moves
	offZero bool // heights are a map's, and may be far from 0
	crowded bool // lines are thinner, which is clearer and far quicker to paint
}

// layer is one series: how it looks, and its points.
type layer struct {
	style  func() charts.SingleSeries
	points []float64
}

// Draw returns the stack at a size.
func (t Timeline) Draw(size Size) Drawing {
	width := max(size.Width-TimelineMargins.Left-TimelineMargins.Right, 100)
	tracks := make([]*track, len(t.Runs))
	look := look{dots: t.Zoomed}
	for i := range t.Runs {
		tracks[i] = newTrack(&t.Runs[i], t.FromMs, t.ToMs, width/pixelsPerColumn)
		look.dots = look.dots && (tracks[i].last-tracks[i].first)*pixelsPerDot <= width
		look.floors = look.floors || floorMoves(&t.Runs[i])
		look.offZero = look.offZero || math.Abs(t.Runs[i].Start.Feet()) > 1
		look.crowded = look.crowded || len(tracks[i].jumps)*pixelsPerHop > width
	}

	d := Drawing{Size: size, Window: []float64{t.FromMs, t.ToMs}}
	d.Shape = fmt.Sprint(size, t.Quantities, len(tracks), t.Zoomed, look, t.speedAxisStart())
	rows := make([][]layer, len(t.Quantities))
	for row, q := range t.Quantities {
		rows[row] = t.layers(q, tracks, look)
		for _, l := range rows[row] {
			d.Data = append(d.Data, l.points)
		}
	}
	d.define = func(def *definition) {
		for row, layers := range rows {
			t.addGrid(def, row, size, look)
			for _, l := range layers {
				series := l.style()
				series.XAxisIndex, series.YAxisIndex = row, row
				def.add(series)
			}
		}
	}
	return d
}

// layers lists one chart's series from back to front.
func (t Timeline) layers(q Quantity, tracks []*track, look look) (layers []layer) {
	weight := 1.0
	if look.crowded {
		weight = 0.5
	}
	guide := func(name string) func() charts.SingleSeries {
		return func() charts.SingleSeries { return line(name, opts.LineStyle{Color: mutedColour, Width: 1}) }
	}
	if q == Speed {
		layers = append(layers, layer{guide("cap"), t.caps()})
	}
	for i, track := range tracks {
		name, colour := run.Letter(i)+" "+quantities[q].key, seriesColours[i]
		if q == Height && look.floors {
			layers = append(layers, layer{guide(name + " floor"), track.floor()})
		}
		layers = append(layers,
			layer{func() charts.SingleSeries {
				return line(name+" ducked", opts.LineStyle{Color: colour, Width: float32(10 * weight), Opacity: opts.Float(0.22)})
			}, track.stretches(q, track.ducked)},
			layer{func() charts.SingleSeries {
				return line(name+" ground", scenarioStyle(i, 4.5*weight))
			}, track.stretches(q, track.ground)},
			layer{func() charts.SingleSeries {
				series := line(name, scenarioStyle(i, 2*weight))
				series.ShowSymbol, series.Symbol, series.SymbolSize = opts.Bool(look.dots), "circle", 6
				return series
			}, track.points(q, track.kept[q])},
			layer{func() charts.SingleSeries {
				series := markers(name+" jumps", "triangle", colour, int(2+6*weight))
				series.Large, series.LargeThreshold = opts.Bool(true), 1 // one path, not a shape for each
				return series
			}, track.points(q, track.jumps)},
		)
	}
	return layers
}

// caps returns a level line at each run's speed cap.
func (t Timeline) caps() (points []float64) {
	for i := range t.Runs {
		if settings := &t.Runs[i].Settings; settings.Cap {
			points = append(points, t.FromMs, settings.CapLimit(), t.ToMs, settings.CapLimit(), t.ToMs, lineBreak)
		}
	}
	return points
}

// speedAxisStart leaves out speeds that nothing comes near. It moves in big
// steps, so that the axis holds still under a slider.
func (t Timeline) speedAxisStart() int {
	const step, clearance = 100, 20
	lowest := math.Inf(1)
	for i := range t.Runs {
		r := &t.Runs[i]
		lowest = min(lowest, r.Summary.MinSpeed, r.Start.Speed(), r.Settings.CapLimit())
	}
	return int(lowest-clearance) / step * step
}

func (t Timeline) addGrid(def *definition, row int, size Size, look look) {
	const underChart = 3
	rowHeight := (size.Height - TimelineMargins.Bottom) / len(t.Quantities)
	margins := TimelineMargins
	margins.Top += row * rowHeight
	margins.Bottom = size.Height - (row+1)*rowHeight + underChart
	title := heading(t.Quantities[row].Title(), row*rowHeight+7)
	title.Left = px(margins.Left) // clear of the axis labels above and below
	def.titles = append(def.titles, title)

	x, y := xAxis("Game time (ms)"), yAxis()
	x.GridIndex, y.GridIndex = row, row
	x.SplitNumber, x.MinInterval = min(max(size.Width/110, 3), 8), 1
	x.AxisLabel.ShowMaxLabel, x.AxisLabel.ShowMinLabel = opts.Bool(false), opts.Bool(!t.Zoomed)
	if row < len(t.Quantities)-1 {
		x.Name, x.AxisLabel.Show = "", opts.Bool(false)
	}
	y.SplitNumber, y.Scale, y.MinInterval = max(rowHeight/38, 2), opts.Bool(t.Zoomed || look.offZero && t.Quantities[row] == Height), 1
	if t.Quantities[row] == Speed && !t.Zoomed {
		y.Min, y.MinInterval = t.speedAxisStart(), 50 // so that no tick crowds the start
	}
	def.frame(margins.grid(size), x, y)
}
