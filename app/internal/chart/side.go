package chart

import (
	"fmt"

	"fuser2/app/internal/graph"
	"fuser2/physics/reach"
	"fuser2/physics/run"
	"fuser2/physics/words"

	"github.com/go-echarts/go-echarts/v2/opts"
)

// sideMargins are those of the charts that look at the ground from the side.
var sideMargins = graph.Margins{Left: 46, Right: 22, Top: 28, Bottom: 40}

// Side is a run among its boxes, over distance and height, for an exported image.
func Side(r *run.Run, size graph.Size) Drawing {
	const mostPoints, margin = 4000, 40
	var feet, boxes []float64
	right := 0.0
	for i := 0; i < len(r.Frames); i += 1 + len(r.Frames)/mostPoints {
		state := &r.Frames[i].State
		feet, right = append(feet, float64(state.Origin.X), graph.Height.Of(state)), max(right, float64(state.Origin.X))
	}
	for _, box := range r.World.Boxes() {
		near, far, low, high := float64(box.Min.X), float64(box.Max.X), r.Frames[0].Floor, float64(box.Max.Z)
		if float64(box.Min.Z) > low { // the ceiling, which comes last
			boxes = append(boxes, -margin, float64(box.Min.Z), right, float64(box.Min.Z))
			break
		}
		boxes, right = append(boxes, near, low, near, high, far, high, far, low, far, graph.LineBreak), max(right, far)
	}
	window := []float64{-2 * margin, right + margin}
	return Drawing{Size: size, Window: window, Data: [][]float64{boxes, feet}, define: func(def *definition) {
		x := xAxis(words.Say("chart.distance"))
		x.AxisLabel.ShowMinLabel, x.AxisLabel.ShowMaxLabel = opts.Bool(false), opts.Bool(false)
		def.frame(grid(sideMargins, size), x, yAxis())
		def.titles = append(def.titles, heading(words.Say("chart.side"), 3))
		def.add(line("blocks", opts.LineStyle{Color: inkColour, Width: 2}))
		def.add(scenarioLine("feet", 0))
	}}
}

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
		def.frame(grid(sideMargins, size), xAxis(words.Say("chart.gap")), y)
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
