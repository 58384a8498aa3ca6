package page

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/bsp"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

// review shows what the open demo or clip holds.
func (p *demoPage) review() app.UI {
	d := p.demo
	fromMs, toMs, _ := p.Session.Time.Window()
	var onMap *bsp.Map
	if d.Map != nil {
		onMap = d.Map.Map
	}
	p.route.show(onMap, p.Session.State().Results)
	return app.Div().Class("review").Body(
		widget.Bullets("surprises", recap.Warnings(d.Review)),
		app.Div().Class("verdict").Body(
			app.Div().Role("status").Body(
				app.P().Class("file").Hidden(p.fileName == "").Text(words.Say("page.demo.file", "name", p.fileName)),
				app.H2().Text(recap.About(d.Review)),
				app.Ol().Class("costs").Hidden(d.Costs == nil).Body(widget.Each(d.Costs, func(i int, cost recap.Cost) app.UI {
					return app.Li().Body(app.Span().Text(cost.Text+"\u00a0"),
						widget.Button("cost-"+strconv.Itoa(i), words.Say("page.demo.show"), func() { p.choose(p.demo.Costs[i].Jump) }))
				})...),
				app.P().Class("answer").Text(d.Summary)),
			app.Div().Class("actions").Body(
				widget.Button("export", words.Say("page.export"), p.openExport),
				linkToNewTab("index.html#"+d.Calculator.Fragment(), words.Say("page.demo.calculator")))),
		app.Div().Class("card charts").Body(
			p.route.render(), p.Timeline.Render(p.Session.State(), d.Summary), widget.Pure("lane", keyLane{d.Review, fromMs, toMs})),
		p.jumpCard(),
		app.Div().Class("card").Hidden(d.FromLink).Body(p.jumpList()),
		widget.Pure("causes", demoCauses{d.Review, d.FromLink}))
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
	if c.isClip || !c.review.Recording.Complete {
		return nil
	}
	return []table.Table{recap.Causes(c.review, recap.Stretch{Name: words.Say("page.causes.whole"), To: len(c.review.Notes)})}
}

func (c demoCauses) Render() app.UI {
	tables := c.tables()
	return app.Div().Class("card stacked").Hidden(tables == nil).Body(widget.Tables(tables).Render(),
		widget.Help(words.Say("page.causes.help")))
}
