package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/chart"
	"fuser2/app/internal/story"
	"fuser2/physics/reach"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

// reachPanel checks a gap, and lists what each hop of the edited scenario can land on.
type reachPanel struct {
	*view
	canvas *canvas

	checked  string // the stamp that the next three are for
	verdicts []reach.Verdict
	hops     []reach.Hop
	err      error
}

func newReachPanel(v *view) *reachPanel {
	p := &reachPanel{view: v}
	p.canvas = &canvas{id: v.id + "-reach", stamp: p.check, draw: func(size chart.Size) (chart.Drawing, bool) {
		return chart.Region{Verdicts: p.verdicts, Target: reach.TargetOf(v.Link())}.Draw(size), p.err == nil
	}}
	return p
}

// check brings the answers up to date, and returns their stamp.
func (p *reachPanel) check() string {
	target := reach.TargetOf(p.Link())
	if stamp := fmt.Sprint(p.stamp(), target); stamp != p.checked {
		p.checked = stamp
		if p.verdicts, p.err = reach.Check(*p.Edited(), target); p.err == nil {
			p.hops, p.err = reach.Hops(*p.Edited())
		}
	}
	return p.checked
}

func (p *reachPanel) rendered() { p.canvas.refresh() }
func (p *reachPanel) closed()   {}

func (p *reachPanel) picture() (c *canvas, approaches []string) {
	for _, verdict := range p.verdicts {
		approaches = append(approaches, verdict.Approach)
	}
	return p.canvas, approaches
}

func (p *reachPanel) tables() []table.Table {
	if p.check(); p.err != nil {
		return nil
	}
	return []table.Table{table.Verdicts(reach.TargetOf(p.Link()), p.verdicts), table.Reach(p.hops)}
}

func (p *reachPanel) render() app.UI {
	return memo("reach", fmt.Sprint(p.check(), p.Problem), func() app.UI {
		target := reach.TargetOf(p.Link())
		question := fmt.Sprintf("Can a gap of %g with a rise of %g be made?", target.Gap, target.Rise)
		findings := story.Reach(p.verdicts)
		if p.err != nil {
			findings = []string{story.Sentence(p.err.Error())}
		}
		_, approaches := p.picture()
		return app.Div().Body(
			p.toolSettings(app.Div().Class("cluster").Body(
				p.optionField("reach.gap", "units").render(), p.optionField("reach.rise", "units").render(),
				p.toolParam("speed"), p.toolParam("air"))),
			app.H2().Text(p.forScenario(question)),
			app.Div().Class("outcome").Body(
				app.Div().Role("status").Body(bullets("findings", findings)),
				p.editButton("Try with air strafing", func() {
					p.Set("air", "best")
					browser.Focus(".tool-settings [name=air]")
				}).Class("primary").Hidden(p.Edited().Air != scenario.AirNone)),
			legend(approaches),
			app.Div().Class("tool-chart").Body(p.canvas.render("What each approach can reach, over gap and rise. The table below has the numbers.")),
			renderTables(p.tables()),
			app.P().Class("help").Text("Each approach takes off at the starting speed and lands ducked; everything under its line is in reach. "+
				"A gap is measured as jumpstats plugins do: the distance until the feet cross the landing height, plus the body's 32. "+
				"The least wait assumes that you get the same prestrafe back."))
	})
}
