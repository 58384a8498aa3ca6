package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/chart"
	"fuser2/physics/table"
)

// timeline is the stacked charts, with their legend, zoom and cursor.
type timeline struct {
	*view
	quantities func() []chart.Quantity
	canvas     *canvas
	probe      *probe
}

func newTimeline(v *view, quantities func() []chart.Quantity) *timeline {
	t := &timeline{view: v, quantities: quantities}
	t.probe = &probe{timeline: t}
	t.canvas = &canvas{id: v.id + "-timeline", draw: t.draw, stamp: func() string {
		from, to, _ := v.Window()
		return fmt.Sprint(v.Revision, from, to, t.quantities())
	}}
	return t
}

// chooseByLink shows the charts that the link's "charts" option names.
func (t *timeline) chooseByLink() {
	t.quantities = func() []chart.Quantity { return chart.Quantities(t.Link().OptionList("charts")...) }
}

func (t *timeline) draw(size chart.Size) (chart.Drawing, bool) {
	stack := chart.Timeline{Results: t.Results(), Quantities: t.quantities()}
	stack.FromMs, stack.ToMs, stack.Zoomed = t.Window()
	if stack.Results == nil || stack.Quantities == nil {
		return chart.Drawing{}, false
	}
	return stack.Draw(size), true
}

// render takes the sentence that the charts illustrate, for their text alternative.
func (t *timeline) render(gist string) app.UI {
	quantities := t.quantities()
	short, tall := chart.TimelineHeights(len(quantities))
	titles := make([]string, len(quantities))
	for i, q := range quantities {
		titles[i] = q.Title()
	}
	names, caps := t.names(), t.caps()
	_, _, zoomed := t.Window()
	return app.Div().Class("timeline from-link").Hidden(quantities == nil || t.Results() == nil).Body(
		memo(t.id+"-toolbar", fmt.Sprint(names, caps, zoomed), t.toolbar),
		app.Div().Class("stack").Style("--short", strconv.Itoa(short)+"px").Style("--tall", strconv.Itoa(tall)+"px").Body(
			t.canvas.render("Charts against time: "+strings.Join(titles, ", ")+". "+gist),
			t.probe.render()))
}

// caps names the limits that are drawn on the speed chart.
func (t *timeline) caps() string {
	var limits []string
	for _, s := range t.Scenarios() {
		if limit := strings.TrimSuffix(table.Fixed(s.Settings.CapLimit(), 1), ".0"); s.Settings.Cap && !slices.Contains(limits, limit) {
			limits = append(limits, limit)
		}
	}
	if limits == nil || !slices.Contains(t.quantities(), chart.Speed) {
		return ""
	}
	return "cap " + strings.Join(limits, ", ")
}

func (t *timeline) toolbar() app.UI {
	_, _, zoomed := t.Window()
	mark := func(class, label string) app.HTMLLi {
		return app.Li().Body(app.Span().Class("mark", class).Aria("hidden", true), app.Span().Text(label))
	}
	zoom := func(symbol, label string, act func(), needsZoom bool) app.UI {
		return button(symbol, act).Title(label).Aria("label", label).Aria("disabled", needsZoom && !zoomed)
	}
	return app.Div().Class("toolbar").Body(
		legend(t.names()),
		app.Ul().Class("key").Body(
			mark("jump", "jump"), mark("ground", "ground"), mark("ducked", "ducked"), mark("cap", t.caps()).Hidden(t.caps() == "")),
		app.Div().Class("zoom", textIf(zoomed, "zoomed")).Role("group").Aria("label", "Zoom").Body(
			zoom("‹", "Earlier", func() { t.Pan(-0.5) }, true),
			zoom("›", "Later", func() { t.Pan(0.5) }, true),
			zoom("−", "Zoom out", func() { t.ZoomBy(2) }, true),
			zoom("+", "Zoom in, or drag across a chart", func() { t.ZoomBy(0.5) }, false),
			zoom("all", "Show all", func() { t.ZoomTo(0, t.DurationMs()) }, true)))
}
