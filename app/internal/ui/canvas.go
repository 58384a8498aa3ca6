package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/chart"
)

// canvas is a chart that redraws itself only when its stamp or its size has changed.
type canvas struct {
	id    string
	stamp func() string
	draw  func(chart.Size) (drawing chart.Drawing, exists bool)

	live  *browser.Chart // nil while off the page
	size  chart.Size
	drawn string
}

func (c *canvas) refresh() {
	if c.live == nil {
		return
	}
	size, stamp := c.live.Size(), c.stamp()
	if size == c.size && stamp == c.drawn || size.Width == 0 {
		return
	}
	c.size, c.drawn = size, stamp
	if drawing, exists := c.draw(size); exists {
		c.live.Draw(drawing)
	} else {
		c.live.Clear()
	}
}

// render places the canvas. The label is its text alternative.
func (c *canvas) render(label string) app.UI {
	return app.Div().Class("plot").Role("img").Aria("label", label).Body(&plot{ID: c.id, canvas: c})
}

// plot is the element that ECharts owns. At build time it holds a marker for the still charts.
type plot struct {
	app.Compo
	ID     string
	canvas *canvas
}

func (p *plot) CompoID() string { return p.ID }

func (p *plot) Render() app.UI {
	if app.IsServer {
		return app.Div().Class("stills").Text(stillMarker(p.ID))
	}
	return app.Div().ID(p.ID)
}

func (p *plot) OnMount(app.Context) {
	c := p.canvas
	c.live, c.size = browser.NewChart(p.JSValue(), c.refresh), chart.Size{}
	c.refresh()
}

func (p *plot) OnDismount() {
	if c := p.canvas; c.live != nil {
		c.live.Close()
		c.live = nil
	}
}
