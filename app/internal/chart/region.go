package chart

import (
	"fmt"

	"github.com/go-echarts/go-echarts/v2/opts"

	"fuser2/physics/reach"
)

// Region is what each approach can reach, over gap and rise, with a target marked.
type Region struct {
	Verdicts []reach.Verdict
	Target   reach.Target
}

// Draw shades everything under each approach's edge.
func (r Region) Draw(size Size) Drawing {
	lowest := min(-40, 20*float64(int(r.Target.Rise/20)-2))
	d := Drawing{Size: size, Shape: fmt.Sprint(size, lowest)}
	for i := range r.Verdicts {
		var points []float64
		for _, point := range r.Verdicts[i].Edge(lowest) {
			points = append(points, point.Gap, point.Rise)
		}
		d.Data = append(d.Data, points)
	}
	d.Data = append(d.Data, []float64{r.Target.Gap, r.Target.Rise})

	d.define = func(def *definition) {
		y := yAxis()
		y.Min = lowest
		def.frame(Margins{Left: 46, Right: 22, Top: 28, Bottom: 40}.grid(size), xAxis("Gap (units)"), y)
		def.titles = append(def.titles, heading("Rise of the far side (units)", 3))
		for i, verdict := range r.Verdicts {
			edge := scenarioLine(verdict.Approach, i)
			edge.AreaStyle = &opts.AreaStyle{Color: seriesColours[i], Origin: "start", Opacity: opts.Float(0.08)}
			def.add(edge)
		}
		target := ring("target", inkColour)
		target.Label = &opts.Label{Show: opts.Bool(true), Position: "top", Formatter: "target", Color: inkColour}
		def.add(target)
	}
	return d
}
