package page

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

// review shows what the open demo or clip holds.
func (p *demoPage) review() app.UI {
	d := p.demo
	fromMs, toMs, _ := p.Session.Time.Window()
	p.route.show(d.Map.BSP(), p.Session.State().Results, nil)
	if p.Timeline.Clock = nil; d.Review.Clock.By != review.NoClock {
		p.Timeline.Clock = &view.Clock{ZeroMs: float64(d.Review.Clock.FromMs), Read: recap.Time}
	}
	return app.Div().Class("review").Body(
		widget.Bullets("surprises", recap.Warnings(d.Review)),
		app.Div().Class("verdict").Body(
			app.Div().Role("status").Body(
				app.P().Class("file").Hidden(p.fileName == "").Text(p.files()),
				app.H2().Text(recap.About(d.Review)),
				app.P().Class("answer").Text(words.Paragraph(widget.TextIf(!d.FromLink, recap.RunTime(d.Review)), d.Summary))),
			app.Div().Class("side-by-side lessons").Hidden(d.FromLink || len(d.Review.Jumps) == 0).Body(p.costs(), p.advice()),
			app.Div().Class("actions").Body(
				widget.Button("export", words.Say("page.export"), p.openExport),
				linkToNewTab("index.html#"+d.Calculator.Fragment(), words.Say("page.demo.calculator")))),
		app.Div().Class("card charts").Body(
			p.route.render(), p.Timeline.Render(p.Session.State(), d.Summary), widget.Pure("lane", keyLane{d.Review, fromMs, toMs}),
			trimming(p.trimmer().render("")).Hidden(d.FromLink)),
		p.jumpCard(),
		app.Div().Class("card").Hidden(d.FromLink).Body(p.jumpList()),
		widget.Pure("causes", demoCauses{d.Review, d.FromLink}))
}

// files names the demo's, and its map's.
func (p *demoPage) files() string {
	if m := p.demo.Map; m != nil {
		return words.Say("page.demo.file-on-map", "name", p.fileName, "map", m.Name)
	}
	return words.Say("page.demo.file", "name", p.fileName)
}

func (p *demoPage) trimmer() trimmer {
	return trimmer{
		clock: func() review.Clock { return p.demo.Review.Clock }, nowMs: p.Session.Time.Now, problem: &p.trimProblem, set: p.demo.Time,
		reset: func() { p.demo.Time(p.demo.Review.ClockOn(p.demo.Map.BSP())) },
	}
}

func (p *demoPage) costs() app.UI {
	return app.Div().Hidden(p.demo.Costs == nil).Body(
		app.H3().Text(words.Say("recap.table.costs")),
		app.Ol().Class("costs").Body(widget.Each(p.demo.Costs, func(i int, cost recap.Cost) app.UI {
			return finding(cost.Text, widget.Button("cost-"+strconv.Itoa(i), words.Say("page.demo.show"), func() {
				p.choose(p.demo.Costs[i].Jump)
			}))
		})...))
}

// finding is an item of a list, with the way to see more of it.
func finding(text string, more app.UI) app.UI {
	return app.Li().Body(app.Span().Text(text+"\u00a0"), more)
}

func (p *demoPage) choose(jump int) {
	p.demo.Choose(jump)
	browser.ScrollTo(".charts")
}

// demoCauses is where the speed went in a whole demo.
type demoCauses struct {
	review *review.Review
	isClip bool
}

func (c demoCauses) tables() []table.Table {
	if c.isClip || c.review.ExactShare() == 0 {
		return nil
	}
	return []table.Table{recap.Causes(c.review, recap.WholeRun(c.review))}
}

func (c demoCauses) Render() app.UI {
	tables := c.tables()
	return app.Div().Class("card stacked").Hidden(tables == nil).Body(widget.Tables(tables).Render(),
		widget.Help(words.Say("page.causes.help")))
}
