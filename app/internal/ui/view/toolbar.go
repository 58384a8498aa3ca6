package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/widget"
)

type toolbar struct {
	time   *session.Time // for the buttons to change
	names  []string
	caps   string
	zoomed bool
}

func (b toolbar) Render() app.UI {
	mark := func(class, label string) app.HTMLLi {
		return app.Li().Body(app.Span().Class("mark", class).Aria("hidden", true), app.Span().Text(label))
	}
	zoom := func(symbol, label string, act func(), needsZoom bool) app.UI {
		return widget.Button(symbol, act).Title(label).Aria("label", label).Aria("disabled", needsZoom && !b.zoomed)
	}
	return app.Div().Class("toolbar").Body(
		widget.Legend(b.names),
		app.Ul().Class("key").Body(
			mark("jump", "jump"), mark("ground", "ground"), mark("ducked", "ducked"), mark("cap", b.caps).Hidden(b.caps == "")),
		app.Div().Class("zoom", widget.TextIf(b.zoomed, "zoomed")).Role("group").Aria("label", "Zoom").Body(
			zoom("‹", "Earlier", func() { b.time.Pan(-0.5) }, true),
			zoom("›", "Later", func() { b.time.Pan(0.5) }, true),
			zoom("−", "Zoom out", func() { b.time.ZoomBy(2) }, true),
			zoom("+", "Zoom in, or drag across a chart", func() { b.time.ZoomBy(0.5) }, false),
			zoom("all", "Show all", b.time.ShowAll, true)))
}
