package widget

import (
	"reflect"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/chart"
	"fuser2/app/internal/graph"
)

// A Picture is a chart that depends on its own fields and on nothing else.
type Picture interface {
	Draw(graph.Size) chart.Drawing
}

// Canvas shows a picture, and draws again only when that or its size has changed.
type Canvas struct {
	ID        string
	HasStills bool   // drawn at build time
	Resized   func() // may be nil

	mounted *browser.Chart // nil while off the page
	Size    graph.Size
	picture Picture // nil for a blank
	slow    bool    // to draw
	due     bool    // a painting is on its way
}

// Show draws a picture at once. Nil leaves the canvas blank.
func (c *Canvas) Show(p Picture) {
	if !reflect.DeepEqual(p, c.picture) {
		c.picture, c.slow = p, false
		c.paint()
	}
}

// ShowSoon is Show for a picture that is slow to draw. Making it and painting it each get a task, and add to no render's.
func (c *Canvas) ShowSoon(p Picture) {
	if reflect.DeepEqual(p, c.picture) {
		return
	}
	c.picture, c.slow = p, true
	if !c.due {
		c.due = true
		browser.After(0, func() {
			c.due = false
			c.paint()
		})
	}
}

func (c *Canvas) paint() {
	if c.mounted == nil {
		return
	}
	c.Size = c.mounted.Size()
	if c.picture == nil {
		c.mounted.Clear()
	} else if c.Size.Width > 0 {
		c.mounted.Draw(c.picture.Draw(c.Size), c.slow)
	}
}

func (c *Canvas) onResize() {
	c.paint()
	if c.Resized != nil {
		c.Resized()
	}
}

// Render places the canvas. The label is its text alternative.
func (c *Canvas) Render(label string) app.UI {
	return app.Div().Class("plot").Role("img").Aria("label", label).Body(&plot{ID: c.ID, canvas: c})
}

// StillMarker stands in the HTML of build time, where the still charts belong.
func (c *Canvas) StillMarker() string { return "@stills:" + c.ID + "@" }

// Live reports whether the canvas is on the page.
func (c *Canvas) Live() bool { return c.mounted != nil }

// plot is the element that ECharts owns. At build time it holds a marker for the still charts.
type plot struct {
	app.Compo
	ID     string
	canvas *Canvas
}

func (p *plot) CompoID() string { return p.ID }

func (p *plot) Render() app.UI {
	if app.IsServer {
		return app.Div().Class("stills").Text(TextIf(p.canvas.HasStills, p.canvas.StillMarker()))
	}
	return app.Div().ID(p.ID)
}

func (p *plot) OnMount(app.Context) {
	c := p.canvas
	c.mounted = browser.NewChart(p.JSValue(), c.onResize)
	c.onResize()
}

func (p *plot) OnDismount() {
	if c := p.canvas; c.mounted != nil {
		c.mounted.Close()
		c.mounted, c.picture, c.Size = nil, nil, graph.Size{}
	}
}
