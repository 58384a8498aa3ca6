package graph

import (
	"math"
	"strconv"

	"fuser2/physics/run"
	"fuser2/physics/words"
)

// TimelineMargins surround the whole stack of charts.
var TimelineMargins = Margins{Left: 46, Right: 14, Top: 24, Bottom: 36}

const (
	pixelsPerColumn = 3  // a column keeps only its extremes; this is about the width of a line
	pixelsPerHop    = 24 // with less room than this, hops are crowded
	pixelsPerDot    = 12 // the room that a frame needs for a dot of its own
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
	rows := [][2]int{{0, 0}, {170, 200}, {105, 120}, {90, 130}, {74, 120}}[count]
	bottom := TimelineMargins.Bottom
	return count*leastRowHeight + bottom, count*rows[0] + bottom, count*rows[1] + bottom
}

// TimelineRowsIn is how many charts have room in a height, and at least one.
func TimelineRowsIn(height int) int {
	return max((height-TimelineMargins.Bottom)/leastRowHeight, 1)
}

// details are what the data in view calls for.
type details struct {
	dots    bool // each frame is marked
	floors  bool // the floor moves
	offZero bool // heights are a map's, and may be far from 0
	crowded bool
	ducks   []bool // for each run, since even an empty series takes ECharts time
}

// shape is a text that differs whenever the options of the charts would.
func (t Timeline) shape(size Size, show details) (text string) {
	for _, n := range []int{size.Width, size.Height, t.speedAxisStart()} {
		text += strconv.Itoa(n) + " "
	}
	for _, flag := range append([]bool{t.Zoomed, show.dots, show.floors, show.offZero, show.crowded}, show.ducks...) {
		text += strconv.FormatBool(flag) + " "
	}
	for _, q := range t.Quantities {
		text += quantityKeys[q] + " "
	}
	return text
}

// layer is one series: how it looks, and its points.
type layer struct {
	series part
	points []float64
}

func (t Timeline) Draw(size Size) Stack {
	width := max(size.Width-TimelineMargins.Left-TimelineMargins.Right, 100)
	tracks := make([]*track, len(t.Runs))
	show := details{dots: t.Zoomed}
	for i := range t.Runs {
		tracks[i] = newTrack(&t.Runs[i], t.FromMs, t.ToMs, width/pixelsPerColumn)
		show.dots = show.dots && (tracks[i].last-tracks[i].first)*pixelsPerDot <= width
		show.floors = show.floors || !t.Runs[i].FloorGuessed && tracks[i].floorMoves
		show.offZero = show.offZero || math.Abs(t.Runs[i].Start.Feet()) > 1
		show.crowded = show.crowded || len(tracks[i].jumps)*pixelsPerHop > width
		show.ducks = append(show.ducks, t.Zoomed || len(tracks[i].ducked) > 0)
	}

	s := Stack{Shape: t.shape(size, show), Window: []float64{t.FromMs, t.ToMs}}
	for row, q := range t.Quantities {
		s.parts = append(s.parts, t.frame(row, size, show)...)
		for _, l := range t.layers(q, tracks, show) {
			s.parts = append(s.parts, l.series.number("xAxisIndex", row).number("yAxisIndex", row))
			s.Data = append(s.Data, l.points)
		}
	}
	return s
}

// layers lists one chart's series from back to front.
func (t Timeline) layers(q Quantity, tracks []*track, show details) (layers []layer) {
	series := func(name string, style Style) part { return part{list: "series", style: style}.text("name", name) }
	line := straighten
	if t.Zoomed { // the reader is after the frames themselves
		line = func(points []float64) []float64 { return points }
	}
	if q == Speed {
		layers = append(layers, layer{series("cap", Guide), t.caps()})
	}
	for i, track := range tracks {
		name := run.Letter(i) + " " + quantityKeys[q]
		own := func(suffix string, style Style) part { return series(name+suffix, style.Of(i, show.crowded)) }
		if q == Height && show.floors {
			layers = append(layers, layer{series(name+" floor", Guide), track.floor()})
		}
		if show.ducks[i] {
			layers = append(layers, layer{own(" ducked", Ducked), line(track.stretches(q, track.ducked))})
		}
		layers = append(layers,
			layer{own(" ground", Ground), line(track.stretches(q, track.ground))},
			layer{own("", Line).flag("showSymbol", show.dots), line(track.points(q, track.kept[q]))},
			layer{own(" jumps", Jumps), track.points(q, track.jumps)})
	}
	return layers
}

// caps returns a level line at each run's speed cap.
func (t Timeline) caps() (points []float64) {
	for i := range t.Runs {
		if settings := &t.Runs[i].Settings; settings.Cap {
			points = append(points, t.FromMs, settings.CapLimit(), t.ToMs, settings.CapLimit(), t.ToMs, LineBreak)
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
		lowest = min(lowest, r.LowestSpeed(), r.Settings.CapLimit())
	}
	return int(lowest-clearance) / step * step
}

// frame is one chart's title, plotting area and axes.
func (t Timeline) frame(row int, size Size, show details) []part {
	const underChart = 3
	m, q, rowHeight := TimelineMargins, t.Quantities[row], (size.Height-TimelineMargins.Bottom)/len(t.Quantities)
	x := part{list: "xAxis", style: TimeAxis}
	if t.Zoomed {
		x.style = ZoomedAxis
	}
	if row == len(t.Quantities)-1 {
		x = x.text("name", words.Say("chart.time"))
	} else {
		x.style = UnlabeledAxis
	}
	y, leastStep := part{list: "yAxis", style: ValueAxis}.flag("scale", t.Zoomed || show.offZero && q == Height), 1
	if q == Speed && !t.Zoomed {
		y, leastStep = y.number("min", t.speedAxisStart()), 50 // so that no tick crowds the start
	}
	return []part{
		part{list: "title", style: Title}.text("text", q.Title()).number("top", row*rowHeight+7),
		part{list: "grid", style: Grid}.number("top", m.Top+row*rowHeight).number("height", rowHeight-m.Top-underChart),
		x.number("gridIndex", row).number("splitNumber", min(max(size.Width/110, 3), 8)),
		y.number("gridIndex", row).number("splitNumber", max(rowHeight/38, 2)).number("minInterval", leastStep),
	}
}
