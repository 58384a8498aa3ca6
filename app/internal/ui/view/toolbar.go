package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/words"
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
	zoom := func(id, symbol, label string, act func(), needsZoom bool) app.UI {
		return widget.Button(id, symbol, act).Title(label).Aria("label", label).Aria("disabled", needsZoom && !b.zoomed)
	}
	return app.Div().Class("toolbar").Body(
		widget.Legend(b.names),
		app.Ul().Class("key").Body(
			mark("jump", words.Say("ui.mark.jump")),
			mark("ground", words.Say("ui.mark.ground")),
			mark("ducked", words.Say("ui.mark.ducked")),
			mark("cap", b.caps).Hidden(b.caps == "")),
		app.Div().Class("zoom", widget.TextIf(b.zoomed, "zoomed")).Role("group").Aria("label", words.Say("ui.zoom")).Body(
			zoom("earlier", "‹", words.Say("ui.zoom.earlier"), func() { b.time.Pan(-0.5) }, true),
			zoom("later", "›", words.Say("ui.zoom.later"), func() { b.time.Pan(0.5) }, true),
			zoom("out", "−", words.Say("ui.zoom.out"), func() { b.time.ZoomBy(2) }, true),
			zoom("in", "+", words.Say("ui.zoom.in"), func() { b.time.ZoomBy(0.5) }, false),
			zoom("all", words.Say("ui.zoom.all"), words.Say("ui.zoom.show-all"), b.time.ShowAll, true)))
}
