package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/chart"
	"fuser2/app/internal/graph"
)

// Chart is an ECharts instance that fills an element.
type Chart struct {
	handle   app.Value
	onResize app.Func
	shape    string // of the options that it has
}

// NewChart starts a chart. It calls resized when the element's size changes.
func NewChart(element app.Value, resized func()) *Chart {
	c := &Chart{onResize: callback(func([]app.Value) { resized() })}
	c.handle = glue().Get("charts").Call("mount", element, c.onResize, "first-chart")
	return c
}

// Size is the element's, as last observed: asking the browser would force a layout.
func (c *Chart) Size() graph.Size {
	return graph.Size{Width: c.handle.Get("width").Int(), Height: c.handle.Get("height").Int()}
}

// Draw sends the data, and the options only if they have changed. A slow drawing is painted in a later task.
func (c *Chart) Draw(d chart.Drawing, slow bool) {
	options := ""
	if d.Shape != c.shape {
		options, c.shape = d.Options(), d.Shape
	}
	c.handle.Call("draw", options, pack(d), slow)
}

// Clear leaves the element blank.
func (c *Chart) Clear() {
	c.shape = ""
	c.handle.Call("clear")
}

func (c *Chart) Close() {
	c.handle.Call("close")
	c.onResize.Release()
}

// ChartSVG has ECharts draw a chart. Its colours are still the style sheet's variables.
func ChartSVG(d chart.Drawing) string {
	return glue().Get("charts").Call("drawSVG", d.Options(), pack(d), d.Size.Width, d.Size.Height).String()
}

func pack(d chart.Drawing) app.Value { return floats(d.Numbers()) }
