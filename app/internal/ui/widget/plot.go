package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/graph"
)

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
