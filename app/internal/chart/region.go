package chart

import (
	"fmt"

	"fuser2/app/internal/graph"
	"fuser2/physics/reach"
	"fuser2/physics/words"

	"github.com/go-echarts/go-echarts/v2/opts"
)

// Region shades what some hops can reach, over gap and rise, and marks the target.
func Region(answer *reach.Answer, size graph.Size) Drawing {
	lowest := answer.Lowest()
	d := Drawing{Size: size, Shape: fmt.Sprint(size, lowest, len(answer.Edges))}
	for _, edge := range answer.Edges {
		var points []float64
		for _, point := range edge.Points {
			points = append(points, point.Gap, point.Rise)
		}
		d.Data = append(d.Data, points)
	}
	d.Data = append(d.Data, []float64{answer.Gap, answer.Rise})
	d.define = func(def *definition) {
		y := yAxis()
		y.Min = lowest
		def.frame(grid(graph.Margins{Left: 46, Right: 22, Top: 28, Bottom: 40}, size), xAxis(words.Say("chart.gap")), y)
		def.titles = append(def.titles, heading(words.Say("chart.rise"), 3))
		for i := range answer.Edges {
			edge := scenarioLine(fmt.Sprint("edge ", i), i)
			edge.AreaStyle = &opts.AreaStyle{Color: seriesColours[i], Origin: "start", Opacity: opts.Float(0.08)}
			def.add(edge)
		}
		target := ring("target", inkColour)
		target.Label = &opts.Label{Show: opts.Bool(true), Position: "top", Color: inkColour, BackgroundColor: paperColour}
		target.Label.Formatter = words.Say("chart.target")
		def.add(target)
	}
	return d
}
