package chart

import (
	"fmt"
	"slices"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"fuser2/app/internal/graph"
	"fuser2/app/internal/race"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Race is how far B is behind along the route, with both speeds under it.
type Race struct{ *race.Comparison }

func (r Race) Draw(size graph.Size) Drawing {
	const pixelsPerColumn = 3
	var behind, costliest []float64
	var speeds [2][]float64
	marked := r.Costliest()
	for _, s := range r.Series(size.Width / pixelsPerColumn) {
		seconds, halo := float64(s.BehindMs)/1000, graph.LineBreak
		if slices.ContainsFunc(marked, func(i int) bool {
			return r.Sections[i].FromDistance <= s.Distance && s.Distance <= r.Sections[i].ToDistance
		}) {
			halo = seconds
		}
		behind, costliest = append(behind, s.Distance, seconds), append(costliest, s.Distance, halo)
		for side := range speeds {
			speeds[side] = append(speeds[side], s.Distance, s.Speeds[side])
		}
	}
	return Drawing{
		Size: size, Shape: fmt.Sprint(size), Window: []float64{0, r.Length()}, Data: [][]float64{costliest, behind, speeds[0], speeds[1]},
		define: func(def *definition) {
			def.raceRow(0, size, words.Say("race.chart.behind"),
				line("costliest", opts.LineStyle{Color: errorColour, Width: 10, Opacity: opts.Float(0.25)}),
				line("behind", opts.LineStyle{Color: inkColour, Width: 2}))
			def.raceRow(1, size, graph.Speed.Title(), scenarioLine(run.Letter(0), 0), scenarioLine(run.Letter(1), 1))
		},
	}
}

// raceRow adds the upper chart or the lower one.
func (def *definition) raceRow(row int, size graph.Size, title string, lines ...charts.SingleSeries) {
	m := graph.TimelineMargins
	height := (size.Height - m.Bottom) / 2
	x, y, named := xAxis(""), yAxis(), heading(title, row*height+7)
	if x.AxisLabel.Show = opts.Bool(row == 1); row == 1 {
		x.Name = words.Say("race.chart.route")
	}
	x.GridIndex, y.GridIndex, y.SplitNumber, named.Left, x.AxisLabel.ShowMaxLabel = row, row, 3, px(m.Left), opts.Bool(false)
	def.frame(opts.Grid{Left: px(m.Left), Right: px(m.Right), Top: px(m.Top + row*height), Height: px(height - m.Top - 3)}, x, y)
	def.titles = append(def.titles, named)
	for _, l := range lines {
		l.XAxisIndex, l.YAxisIndex = row, row
		def.add(l)
	}
}
