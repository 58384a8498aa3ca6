package page

import (
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/session"
	"fuser2/app/internal/sketch"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/app/internal/viewer"
	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// routeView shows a view's runs from above, beside its stage. Both follow the view's cursor and its playback.
type routeView struct {
	view *view.View
	top  *browser.Top // nil while off the page

	onMap   *bsp.Map
	results *session.Results
	route   *viewer.Route // nil for none
	painted routePainting

	// picking is for a view in which a click picks a surface, and not a moment. It then neither follows the player nor their storey.
	picking *picking
}

type picking struct {
	pick    func(x, y float64)
	spots   []physics.Vector
	ceiling float64
}

// routePainting is what the element has been sent.
type routePainting struct {
	onMap                 *bsp.Map
	route                 *viewer.Route
	fromMs, toMs, ceiling float64
}

func newRouteView(v *view.View) *routeView {
	r := &routeView{view: v}
	v.Stage.Source = func(ms float64) sketch.Stage { return r.route.Stage(ms) }
	v.Stage.Drawn = r.movePlayers
	return r
}

// show takes a map, the results to show on it, and their rivalry. Any may be nil.
func (r *routeView) show(m *bsp.Map, results *session.Results, rivalry *viewer.Rivalry) {
	if m == r.onMap && results == r.results {
		return
	}
	r.onMap, r.results, r.route = m, results, nil
	if rivalry != nil {
		r.route = viewer.NewRivalRoute(m, results.Runs, *rivalry)
	} else if results != nil {
		r.route = viewer.NewRoute(m, results.Runs...)
	}
	r.view.Stage.Outdate()
}

// rendered must be called in the browser after each render.
func (r *routeView) rendered() {
	if r.top == nil {
		return
	}
	before, now := r.painted, routePainting{onMap: r.onMap, route: r.route, ceiling: r.painted.ceiling}
	if r.picking == nil {
		now.fromMs, now.toMs, _ = r.view.Session.Time.Window()
	}
	r.painted = now
	if now.onMap != before.onMap {
		r.top.ShowFloors(viewer.Floors(r.onMap))
	}
	if now.route != before.route {
		r.top.ShowRoutes(r.route.Lines())
	}
	frame := func(b viewer.Bounds) { r.top.Frame(b.Left, b.Bottom, b.Right, b.Top) }
	if r.picking != nil && now.onMap != before.onMap {
		frame(viewer.BoundsOf(r.onMap))
	} else if now.fromMs != before.fromMs || now.toMs != before.toMs || r.picking == nil && now.route != before.route {
		frame(r.route.Bounds(now.fromMs, now.toMs))
	}
	r.movePlayers(r.view.Session.Time.Now())
}

func (r *routeView) movePlayers(ms float64) {
	if r.top == nil {
		return
	}
	pins, places, ceiling := "", []float64{}, 0.0
	if r.route != nil {
		ceiling = r.route.Ceiling(ms)
		for _, p := range r.route.Players(ms) {
			pins += `<i class="` + widget.SeriesClass(p.Run) + `">` + widget.TextIf(len(r.route.Runs) > 1, run.Letter(p.Run)) + `</i>`
			places = append(places, p.X, p.Y)
		}
	}
	if r.picking != nil {
		ceiling = r.picking.ceiling
		for i, spot := range r.picking.spots {
			pins, places = pins+"<b>"+strconv.Itoa(i+1)+"</b>", append(places, float64(spot.X), float64(spot.Y))
		}
	}
	if ceiling != r.painted.ceiling {
		r.painted.ceiling = ceiling
		r.top.HideOver(ceiling)
	}
	r.top.Pin(pins, places, r.picking == nil)
}

func (r *routeView) onPointer(p browser.Pointing) {
	const reachPx = 14
	time := &r.view.Session.Time
	if r.picking != nil {
		if p.How == "pick" {
			r.picking.pick(p.X, p.Y)
			r.view.Update()
		}
		return
	}
	ms, found := r.route.Nearest(p.X, p.Y, reachPx*p.UnitsPerPixel, time.Now())
	before := time.Hover
	time.Hover = session.Moment{Ms: ms, Shown: found && p.How == "hover"}
	if found && p.How == "pick" {
		time.Point(ms)
	}
	if time.Hover != before || p.How == "pick" {
		r.view.Update()
	}
}

func (r *routeView) render() app.UI {
	button := func(symbol, label string, act func(*browser.Top)) app.UI {
		return widget.Button(symbol, symbol, func() { act(r.top) }).Title(label).Aria("label", label)
	}
	var stage app.UI = app.Div().Class("unstaged") // so that the map keeps its size when a stage comes
	if r.route != nil {
		stage = r.view.Stage.Render(r.view.Scene(), true)
	}
	return app.Div().Class("route").Body(
		app.Div().Class("above").Body(
			&topElement{view: r},
			app.Div().Class("zoom zoomed").Body(
				button("+", words.Say("top.in"), func(t *browser.Top) { t.Zoom(2) }),
				button("−", words.Say("ui.zoom.out"), func(t *browser.Top) { t.Zoom(0.5) }),
				button(words.Say("ui.zoom.all"), words.Say("top.all"), (*browser.Top).Fit)),
			app.P().Class("help speeds").Hidden(!r.route.BySpeed()).Body(
				app.Span().Text(words.Say("top.slow", "speed", viewer.SlowestSpeed)), app.Span().Class("shades"),
				app.Span().Text(words.Say("top.fast", "speed", viewer.FastestSpeed)),
				app.Span().Class("mark jump"), app.Span().Text(words.Say("ui.mark.jump"))),
			widget.Help(words.Say("top.help", "map", r.onMap != nil))),
		stage)
}

// topElement is the element that web/src/top-view.ts owns.
type topElement struct {
	app.Compo
	view *routeView
}

func (e *topElement) Render() app.UI {
	return app.Div().Class("top").TabIndex(0).Role("application").Aria("label", words.Say("top.label", "picking", e.view.picking != nil))
}

func (e *topElement) OnMount(app.Context) {
	r := e.view
	r.top, r.painted = browser.NewTop(e.JSValue(), r.onPointer), routePainting{ceiling: math.NaN()}
	r.rendered()
}

func (e *topElement) OnDismount() {
	if r := e.view; r.top != nil {
		r.top.Close()
		r.top = nil
	}
}
