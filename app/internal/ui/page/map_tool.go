package page

import (
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/review"
	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/app/internal/viewer"
	"fuser2/physics/bsp"
	"fuser2/physics/words"
)

// mapTool measures a jump on a map, makes it the page's course, and plays the answer on the map itself.
type mapTool struct {
	page      *view.View
	measuring viewer.Measuring
	route     *routeView
	tried     *session.Results // the try that the verdict is about
	verdict   string
	inSight   *review.Map // the last one that the page scrolled to
}

// Jump is Calculator for "Can this jump be made?". It is a function of its own, so that only that page's program reads maps.
func Jump(home, siteRoot string) Screen {
	w := newWorkbench(home, siteRoot)
	tool := &mapTool{page: w.View, route: newRouteView(w.Aside("map"))}
	tool.route.picking, w.maps = &picking{pick: tool.pick}, tool
	return w
}

// take opens the first of some files as a map, unless it is named like a server's settings.
func (t *mapTool) take(files []browser.File) (taken bool) {
	if len(files) == 0 || slices.Contains([]string{".cfg", ".txt", ".rc"}, strings.ToLower(path.Ext(files[0].Name))) {
		return false
	}
	if files[0].Handle.Get("size").Float() > bsp.MaxBytes {
		t.measuring.Problem = words.Sentence(bsp.ErrTooLarge)
		t.page.Update()
		return true
	}
	files[0].ReadBytes(bsp.MaxBytes, func(data []byte) {
		if data == nil {
			t.measuring.Problem = words.Say("dem.moved")
		} else {
			t.measuring.Open(files[0].Name, data)
		}
		t.changed()
	})
	return true
}

func (t *mapTool) openExample() {
	browser.Examples(func(files []browser.File) {
		if !t.take(files) {
			t.measuring.Problem = words.Say("top.no-example")
			t.page.Update()
		}
	}, "testbed.bsp")
}

func (t *mapTool) pick(x, y float64) {
	before := t.measuring.Row
	if t.measuring.Pick(x, y); t.measuring.Row != before {
		t.load()
	}
}

func (t *mapTool) keep(count int) {
	t.measuring.Keep(count)
	t.load()
}

// load makes the measured row the page's question.
func (t *mapTool) load() {
	if row := t.measuring.Row; row != nil {
		t.page.Editor.Edit(func(s *session.Session) { s.SetRow(row.Keys()) })
	}
	t.changed()
}

func (t *mapTool) changed() {
	t.tried = nil
	t.page.Update()
}

// follow plays on the map whatever try the page's tool has on its stage.
func (t *mapTool) follow(staged *view.View) {
	m, results := &t.measuring, t.route.results
	if staged != nil && staged.Scene().Planned != t.tried && staged.Scene().Studies != nil {
		t.tried, results = staged.Scene().Planned, nil
		verdict, played, _ := m.Try(&t.tried.Studies[0])
		if t.verdict = verdict; played.Frames != nil {
			t.route.view.Session.ShowRuns(played)
			results = t.route.view.Scene().Results
		}
	}
	t.route.picking.spots, t.route.picking.ceiling = m.Spots, m.Ceiling
	t.route.show(m.Map.Map, results, nil)
}

func (t *mapTool) rendered() {
	t.route.view.Stage.Refresh()
	t.route.rendered()
	if t.inSight != t.measuring.Map {
		t.inSight = t.measuring.Map
		browser.ScrollTo(".map-tool")
	}
}

func (t *mapTool) render(staged *view.View) app.UI {
	m, title := &t.measuring, words.Say("top.drop")
	var open app.UI = app.Div().Hidden(true)
	if m.Map != nil {
		t.follow(staged)
		title, open = words.Say("top.next", "name", m.Map.Name, "picks", len(m.Spots)), t.renderMap()
	}
	return app.Div().Class("card stacked map-tool", widget.TextIf(m.Map != nil, "open")).Body(
		app.Div().Class("opening").Body(
			app.P().Role("status").Text(title),
			app.Div().Class("actions").Body(
				filePicker(words.Say("top.choose"), func(files []browser.File) { t.take(files) }),
				widget.Button("example", words.Say("top.example"), t.openExample))),
		open,
		app.P().Class("mistake").Role("alert").Hidden(m.Problem == "").Text(m.Problem))
}

func (t *mapTool) renderMap() app.UI {
	m := &t.measuring
	var findings []string
	if m.Row != nil {
		for i := range m.Row.Flights {
			findings = append(findings, m.Row.Sentence(i))
		}
		findings = append(findings, words.Paragraph(m.Row.Caveat(), t.verdict))
	}
	lowest, highest := m.Ceiling, m.Ceiling
	if floors := m.Map.Floors; len(floors) > 0 {
		lowest, highest = math.Floor(float64(floors[0].High)), math.Ceil(float64(floors[len(floors)-1].High))
	}
	storeys := app.Input().Type("range").Min(int(lowest)).Max(int(highest)).DataSet("value",
		"="+strconv.Itoa(int(min(m.Ceiling, highest)))).
		OnInput(func(_ app.Context, e app.Event) {
			m.Ceiling = e.Get("target").Get("valueAsNumber").Float()
			t.page.Update()
		})
	return app.Div().Class("stacked").Body(
		t.route.render(),
		app.Div().Class("actions").Body(
			app.Label().Class("storeys").Body(app.Span().Text(words.Say("top.ceiling", "height", min(m.Ceiling, highest))), storeys),
			widget.Button("undo", words.Say("top.undo"), func() { t.keep(max(len(m.Spots)-1, 0)) }).Aria("disabled", len(m.Spots) == 0),
			widget.Button("clear", words.Say("top.clear"), func() { t.keep(0) }).Aria("disabled", len(m.Spots) == 0)),
		app.Div().Role("status").Body(widget.Bullets("findings", findings)))
}
