package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/chart"
	"fuser2/internal/report"
	"fuser2/internal/sheet"
	"fuser2/internal/story"
	"fuser2/internal/words"
	"fuser2/physics/reach"
	"fuser2/physics/scenario"
)

// reachPanel checks a gap, and lists what each hop of the edited scenario can land on.
type reachPanel struct {
	canvas canvas
	last   *reachCheck
}

// reachQuestion is all that decides a reachCheck.
type reachQuestion struct {
	scenario scenario.Scenario
	target   reach.Target
}

type reachCheck struct {
	reachQuestion
	verdicts []reach.Verdict
	hops     []reach.Hop
	err      error
}

func (q reachQuestion) check() *reachCheck {
	c := &reachCheck{reachQuestion: q}
	if c.verdicts, c.err = reach.Check(q.scenario, q.target); c.err == nil {
		c.hops, c.err = reach.Hops(q.scenario)
	}
	return c
}

func (c *reachCheck) draw(size chart.Size) chart.Drawing {
	return chart.Region{Verdicts: c.verdicts, Target: c.target}.Draw(size)
}

func (p *reachPanel) check(s scene) *reachCheck {
	if q := (reachQuestion{s.Edited(), reach.TargetOf(scenario.Link(s.Link))}); p.last == nil || p.last.reachQuestion != q {
		p.last = q.check()
	}
	return p.last
}

func (p *reachPanel) closed() {}

func (p *reachPanel) rendered(s scene) {
	drawn, _ := p.picture(s)
	p.canvas.show(drawn)
}

func (p *reachPanel) picture(s scene) (drawn picture, approaches []string) {
	c := p.check(s)
	if c.err != nil {
		return nil, nil
	}
	for _, verdict := range c.verdicts {
		approaches = append(approaches, verdict.Approach)
	}
	return c, approaches
}

func (p *reachPanel) tables(s scene) []sheet.Table {
	c := p.check(s)
	if c.err != nil {
		return nil
	}
	return []sheet.Table{report.Verdicts(c.target, c.verdicts, s.subject()), report.Reach(c.hops, s.subject())}
}

func (p *reachPanel) render(s scene) app.UI {
	c := p.check(s)
	findings := story.Reach(c.verdicts)
	if c.err != nil {
		findings = []string{words.Sentence(c.err.Error())}
	}
	_, approaches := p.picture(s)
	return app.Div().Body(
		s.toolSettings(s.cluster("reach.gap", "reach.rise", "speed", "air")),
		app.H2().Text(s.forScenario(fmt.Sprintf("Can a gap of %g with a rise of %g be made?", c.target.Gap, c.target.Rise))),
		app.Div().Class("outcome").Body(
			app.Div().Role("status").Body(bullets("findings", findings)),
			s.editor.button("Try with air strafing", s.editor.thenFocus(".tool-settings [name=air]", setting("air", "best"))).
				Class("primary").Hidden(c.scenario.Air != scenario.AirNone)),
		legend(approaches),
		app.Div().Class("tool-chart").Body(p.canvas.render("What each approach can reach, over gap and rise. The table below has the numbers.")),
		pure("reach-tables", tableList(p.tables(s))),
		app.P().Class("help").Text("Each approach takes off at the starting speed and lands ducked; everything under its line is in reach. "+
			"A gap is measured as jumpstats plugins do: the distance until the feet cross the landing height, plus the body's 32. "+
			"The least wait assumes that you get the same prestrafe back."))
}
