package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/chart"
	"fuser2/app/internal/graph"
	"fuser2/app/internal/job"
	"fuser2/app/internal/story"
	"fuser2/physics/link"
	"fuser2/physics/reach"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

// reachPanel checks a gap against each hop of the edited scenario. The worker makes the runs.
type reachPanel struct {
	inquiry inquiry[reachQuestion]
	canvas  canvas
	shown   *reachAnswer // the last stays until the next comes; nil for none
}

// reachQuestion is all that decides an answer.
type reachQuestion struct {
	scenario scenario.Scenario
	target   reach.Target
}

func reachQuestionOf(s scene) reachQuestion { return reachQuestion{s.Edited(), reach.TargetOf(s.Link)} }

type reachAnswer struct {
	reachQuestion
	check *reach.Answer
}

func (a *reachAnswer) draw(size graph.Size) chart.Drawing { return chart.Region(a.check, size) }

// current brings shown up to date, and reports whether it is the scene's.
func (p *reachPanel) current(s scene) bool {
	question := reachQuestionOf(s)
	news := p.inquiry.answer(question)
	if news != nil && (p.shown == nil || p.shown.check != &news.Check) {
		p.shown = &reachAnswer{question, &news.Check}
	} else if p.inquiry.stopped != "" {
		p.shown = nil
	}
	return news != nil
}

func (p *reachPanel) closed() {
	p.inquiry.close()
	p.shown = nil
}

func (p *reachPanel) rendered(s scene) {
	p.inquiry.ask(reachQuestionOf(s), job.Gap, s)
	drawn, _ := p.picture(s)
	p.canvas.showSoon(drawn)
}

func (p *reachPanel) picture(scene) (drawn picture, hops []string) {
	if p.shown == nil {
		return nil, nil
	}
	for _, edge := range p.shown.check.Edges {
		hops = append(hops, fmt.Sprint("Hop ", edge.Hop))
	}
	return p.shown, hops
}

func (p *reachPanel) contents(s scene) contents {
	if !p.current(s) {
		return contents{}
	}
	return p.shown.contents(s)
}

func (a *reachAnswer) contents(s scene) contents {
	if a == nil {
		return contents{}
	}
	return contents{table.Attempts(a.check, link.Strafer(a.scenario.Values()), s.subject()), story.Gap(a.scenario, a.check)}
}

func (p *reachPanel) render(s scene) app.UI {
	stale, target := textIf(!p.current(s) && p.shown != nil, "stale"), reach.TargetOf(s.Link)
	shown := p.shown.contents(s)
	if shown.findings == nil {
		shown.findings = []string{p.inquiry.status("Checking")}
	}
	_, hops := p.picture(s)
	return app.Div().Body(
		s.toolSettings(s.cluster("reach.gap", "reach.rise", "speed", "air"), s.skills()),
		app.H2().Text(s.forScenario(fmt.Sprintf("Which hops can make a gap of %g with a rise of %g?", target.Gap, target.Rise))),
		app.Div().Class("outcome").Body(app.Div().Class(stale).Role("status").Body(bullets("findings", shown.findings)), p.inquiry.controls()),
		p.inquiry.progress("Checking"),
		legend(hops),
		app.Div().Class("tool-chart", stale).Body(p.canvas.render("What some hops can reach, over gap and rise. The tables below have the numbers.")),
		app.Div().Class(stale).Body(pure("reach-tables", tableList(shown.tables))),
		app.P().Class("help").Text("Each hop is a run of its own over real boxes: the hops before it as on the charts, then this one from the very edge, "+
			"flat out and landing ducked. So only the gaps “as played” can all be had in one run. A gap is measured as jumpstats plugins do, with the body's 32, "+
			"and everything under a hop's line is in its reach. A wait is spent on a wide floor with the scenario's ground keys, and counts from the take-off before."))
}
