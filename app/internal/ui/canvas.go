package ui

import (
	"reflect"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/chart"
	"fuser2/app/internal/graph"
)

// A picture is a chart that depends on its own fields and on nothing else.
type picture interface {
	draw(graph.Size) chart.Drawing
}

// canvas shows a picture, and draws again only when that or its size has changed.
type canvas struct {
	id        string
	hasStills bool   // drawn at build time
	resized   func() // may be nil

	live    *browser.Chart // nil while off the page
	size    graph.Size
	picture picture // nil for a blank
	slow    bool    // to draw
	due     bool    // a painting is on its way
}

func (c *canvas) show(p picture) {
	if !reflect.DeepEqual(p, c.picture) {
		c.picture, c.slow = p, false
		c.paint()
	}
}

// showSoon is show for a picture that is slow to draw. Making it and painting it each get a task, and add to no render's.
func (c *canvas) showSoon(p picture) {
	if reflect.DeepEqual(p, c.picture) {
		return
	}
	if c.picture, c.slow = p, true; !c.due {
		c.due = true
		browser.After(0, func() {
			c.due = false
			c.paint()
		})
	}
}

func (c *canvas) paint() {
	if c.live == nil {
		return
	}
	if c.size = c.live.Size(); c.picture == nil {
		c.live.Clear()
	} else if c.size.Width > 0 {
		c.live.Draw(c.picture.draw(c.size), c.slow)
	}
}

func (c *canvas) onResize() {
	if c.paint(); c.resized != nil {
		c.resized()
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
		return app.Div().Class("stills").Text(textIf(p.canvas.hasStills, stillMarker(p.ID)))
	}
	return app.Div().ID(p.ID)
}

func (p *plot) OnMount(app.Context) {
	c := p.canvas
	c.live = browser.NewChart(p.JSValue(), c.onResize)
	c.onResize()
}

func (p *plot) OnDismount() {
	if c := p.canvas; c.live != nil {
		c.live.Close()
		c.live, c.picture, c.size = nil, nil, graph.Size{}
	}
}
