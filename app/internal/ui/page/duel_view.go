package page

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/chart"
	"fuser2/app/internal/graph"
	"fuser2/app/internal/race"
	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/panel"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/app/internal/viewer"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// duelView shows a comparison: its answer, its chart, both players and its sections.
type duelView struct {
	duel         *viewer.Duel // nil for none
	route        *routeView
	canvas       widget.Canvas
	trim         func(race.Side, review.Clock)
	trimProblems [2]string
	openExport   func()
}

func newDuelView(v *view.View, modal *widget.Modal, clipboard *widget.Clipboard, trim func(race.Side, review.Clock)) *duelView {
	d := &duelView{route: newRouteView(v), canvas: widget.Canvas{ID: "race-chart"}, trim: trim}
	d.openExport = func() { modal.Show(newExportDialog(d.exports, []string{panelPicture}, clipboard)) }
	v.Stage.Drawn = func(ms float64) {
		d.route.movePlayers(ms)
		for side := range d.duel.Entrants {
			share := d.duel.Reached(race.Side(side), ms) / d.duel.Length()
			browser.SetStyle(".reached."+widget.SeriesClass(side), "left", widget.Percent(share))
		}
	}
	return d
}

func (d *duelView) show(duel *viewer.Duel) {
	if d.duel = duel; duel != nil {
		d.choose(viewer.WholeRun)
	}
}

// choose puts a section on the stage, or the whole run.
func (d *duelView) choose(section int) {
	s := d.route.view.Session
	d.duel.Section = section
	s.Time.Reset()
	s.ShowRuns(d.duel.Runs()...)
	d.route.show(d.duel.Map, s.State().Results, d.duel.Rivalry())
	d.route.view.Stage.Replay()
}

func (d *duelView) goTo(section int) {
	d.choose(section)
	browser.ScrollTo(".duel")
}

func (d *duelView) rendered() {
	if d.duel != nil {
		d.canvas.Show(chart.Race{Comparison: d.duel.Comparison})
		d.route.view.Stage.Refresh()
		d.route.rendered()
	}
}

func (d *duelView) render() app.UI {
	if d.duel == nil {
		return app.Div().Hidden(true)
	}
	c, staged := d.duel.Comparison, words.Say("race.staged.whole")
	if d.duel.Section != viewer.WholeRun {
		staged = words.Paragraph(words.Say("race.staged.section", "section", d.duel.Section+1), recap.RaceLoss(c, d.duel.Section))
	}
	return app.Div().Class("review").Body(
		widget.Bullets("surprises", d.duel.Warnings),
		app.Div().Class("verdict").Body(
			app.Div().Role("status").Body(
				app.H2().Text(recap.RaceGap(c)),
				app.Ol().Class("costs").Hidden(c.Costliest() == nil).Body(widget.Each(c.Costliest(), func(_, section int) app.UI {
					return finding(recap.RaceLoss(c, section),
						widget.Button("section-"+strconv.Itoa(section), words.Say("page.demo.show"), func() { d.goTo(section) }))
				})...),
				widget.Help(words.Paragraph(recap.RaceEntrant(c, race.A), recap.RaceEntrant(c, race.B)))),
			app.Div().Class("actions").Body(widget.Button("export", words.Say("page.export"), d.openExport))),
		app.Div().Class("card charts duel").Body(
			widget.Legend(d.names()), d.chart(), widget.Help(words.Say("race.chart")),
			app.Div().Class("actions on-stage").Body(app.P().Role("status").Text(staged),
				widget.Button("whole", words.Say("race.whole"),
					func() { d.choose(viewer.WholeRun) }).Hidden(d.duel.Section == viewer.WholeRun)),
			d.route.render(),
			trimming(d.trimmer(race.A), d.trimmer(race.B))),
		app.Div().Class("card").OnClick(func(_ app.Context, e app.Event) {
			if row, clicked := clickedRow(e); clicked {
				d.goTo(row)
			}
		}).Body(widget.Pure("sections", sectionTable{c, d.duel.Section})))
}

func (d *duelView) names() (names []string) {
	for side, e := range d.duel.Entrants {
		names = append(names, words.Say("race.legend", "run", run.Letter(side), "name", e.Name))
	}
	return names
}

// chart has the players and the chosen section lie over it as plain HTML, so that playing does not draw it again.
func (d *duelView) chart() app.UI {
	band := app.Div().Class("selection").Hidden(true)
	if i, length := d.duel.Section, d.duel.Length(); i != viewer.WholeRun {
		s := &d.duel.Sections[i]
		band = app.Div().Class("selection").
			Style("left", widget.Percent(s.FromDistance/length)).Style("right", widget.Percent(1-s.ToDistance/length))
	}
	onClick := func(_ app.Context, e app.Event) {
		d.choose(d.duel.SectionAt(d.duel.Length() * e.Get("offsetX").Float() / e.Get("target").Get("clientWidth").Float()))
	}
	return app.Div().Class("stack").Body(
		d.canvas.Render(words.Paragraph(words.Say("race.chart"), recap.RaceGap(d.duel.Comparison))),
		app.Div().Class("probe").Style("inset", widget.OverPlot(graph.TimelineMargins)).OnClick(onClick).Body(
			band, app.Div().Class("reached", widget.SeriesClass(0)), app.Div().Class("reached", widget.SeriesClass(1))))
}

func (d *duelView) trimmer(side race.Side) app.UI {
	return trimmer{
		clock: func() review.Clock { return d.duel.Entrants[side].Clock() },
		nowMs: func() float64 { return d.duel.GameMs(side, d.route.view.Session.Time.Now()) },
		set:   func(c review.Clock) { d.trim(side, c) }, reset: func() { d.trim(side, review.Clock{}) }, problem: &d.trimProblems[side],
	}.render(run.Letter(int(side)))
}

func (d *duelView) exports() *exports {
	if d.duel == nil {
		return nil
	}
	e := &exports{document: recap.RaceDocument(d.duel.Comparison), aboutFrames: words.Say("race.no-trace")}
	e.document.Warnings = d.duel.Warnings
	e.image = image{
		view: d.route.view, title: e.document.Findings[0], answer: words.Paragraph(e.document.Findings[1:]...),
		panel: panel.Contents{Picture: chart.Race{Comparison: d.duel.Comparison}, Lines: d.names(), Caption: words.Say("race.chart")},
		notes: slices.Concat(e.document.Settings(), e.document.Warnings),
	}
	return e
}

type sectionTable struct {
	*race.Comparison
	chosen int
}

func (t sectionTable) Render() app.UI {
	return choosingTable(recap.RaceSections(t.Comparison), t.chosen, func(section string) string {
		return words.Say("race.show", "section", section)
	})
}
