package chart

import (
	"fmt"

	"fuser2/app/internal/graph"
	"fuser2/physics/reach"

	"github.com/go-echarts/go-echarts/v2/opts"
)

// Region shades what some hops can reach, over gap and rise, and marks the target.
func Region(c *reach.Answer, size graph.Size) Drawing {
	lowest := c.Lowest()
	d := Drawing{Size: size, Shape: fmt.Sprint(size, lowest, len(c.Edges))}
	for _, edge := range c.Edges {
		var points []float64
		for _, point := range edge.Points {
			points = append(points, point.Gap, point.Rise)
		}
		d.Data = append(d.Data, points)
	}
	d.Data = append(d.Data, []float64{c.Gap, c.Rise})
	d.define = func(def *definition) {
		y := yAxis()
		y.Min = lowest
		def.frame(grid(graph.Margins{Left: 46, Right: 22, Top: 28, Bottom: 40}, size), xAxis("Gap (units)"), y)
		def.titles = append(def.titles, heading("Rise of the far side (units)", 3))
		for i := range c.Edges {
			edge := scenarioLine(fmt.Sprint("edge ", i), i)
			edge.AreaStyle = &opts.AreaStyle{Color: seriesColours[i], Origin: "start", Opacity: opts.Float(0.08)}
			def.add(edge)
		}
		target := ring("target", inkColour)
		target.Label = &opts.Label{Show: opts.Bool(true), Position: "top", Formatter: "target", Color: inkColour, BackgroundColor: paperColour}
		def.add(target)
	}
	return d
}
