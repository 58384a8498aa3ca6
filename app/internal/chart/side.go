package chart

import (
	"github.com/go-echarts/go-echarts/v2/opts"

	"fuser2/app/internal/graph"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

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
		def.frame(grid(graph.Margins{Left: 46, Right: 22, Top: 28, Bottom: 40}, size), x, yAxis())
		def.titles = append(def.titles, heading(words.Say("chart.side"), 3))
		def.add(line("blocks", opts.LineStyle{Color: inkColour, Width: 2}))
		def.add(scenarioLine("feet", 0))
	}}
}
