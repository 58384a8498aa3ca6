package chart

import (
	"encoding/json"
	"sync"

	"github.com/go-echarts/go-echarts/v2/opts"

	"fuser2/app/internal/graph"
	"fuser2/physics/link"
)

func Timeline(t graph.Timeline, size graph.Size) Drawing {
	stack := t.Draw(size)
	return Drawing{Size: size, Shape: stack.Shape, Data: stack.Data, Window: stack.Window, define: func(def *definition) {
		for name, entries := range stack.Lists(styleJSON) {
			list := make([]any, len(entries))
			for i, entry := range entries {
				list[i] = json.RawMessage(entry)
			}
			def.extra[name] = list
			if name == "title" {
				def.titles = list
			}
		}
	}}
}

func styleJSON(style graph.Style) string { return Styles()[style] }

// Styles returns the JSON of every style, which the build hands to the first look. They hold no words, and so serve every language.
var Styles = sync.OnceValue(func() map[graph.Style]string {
	timeAxis := func(labelled, fromStart bool) string {
		x := xAxis("")
		x.MinInterval, x.AxisLabel.Show = 1, opts.Bool(labelled)
		x.AxisLabel.ShowMinLabel, x.AxisLabel.ShowMaxLabel = opts.Bool(fromStart), opts.Bool(false)
		return encode(x)
	}
	m, title := graph.TimelineMargins, heading("", 0)
	title.Left, title.Top = px(m.Left), "" // clear of the axis labels above and below
	all := map[graph.Style]string{
		graph.Grid: encode(opts.Grid{Left: px(m.Left), Right: px(m.Right)}), graph.Title: encode(title), graph.ValueAxis: encode(yAxis()),
		graph.TimeAxis: timeAxis(true, true), graph.ZoomedAxis: timeAxis(true, false), graph.UnlabeledAxis: timeAxis(false, false),
		graph.Guide: encode(line("", opts.LineStyle{Color: mutedColour, Width: 1})),
	}
	for i := range link.MaxScenarios {
		for crowded, weight := range map[bool]float64{false: 1, true: 0.5} {
			own, jumps := line("", scenarioStyle(i, 2*weight)), markers("", "triangle", seriesColours[i], int(2+6*weight))
			own.ShowSymbol, own.Symbol, own.SymbolSize = nil, "circle", 6
			jumps.Large, jumps.LargeThreshold = opts.Bool(true), 1 // one path, not a shape for each
			all[graph.Line.Of(i, crowded)], all[graph.Jumps.Of(i, crowded)] = encode(own), encode(jumps)
			all[graph.Ground.Of(i, crowded)] = encode(line("", scenarioStyle(i, 4.5*weight)))
			halo := opts.LineStyle{Color: seriesColours[i], Width: float32(10 * weight), Opacity: opts.Float(0.22)}
			all[graph.Ducked.Of(i, crowded)] = encode(line("", halo))
		}
	}
	return all
})
