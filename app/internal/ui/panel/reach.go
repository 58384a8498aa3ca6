package panel

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/chart"
	"fuser2/app/internal/graph"
	"fuser2/app/internal/job"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/reach"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

// reachPart checks a gap against each hop of the edited scenario. The worker makes the runs.
type reachPart struct {
	inquiry inquiry[reachQuestion]
	canvas  widget.Canvas
	shown   *reachAnswer // the last stays until the next comes; nil for none
}

// reachQuestion is all that decides an answer.
type reachQuestion struct {
	scenario scenario.Scenario
	target   reach.Target
}

func reachQuestionOf(s view.Scene) reachQuestion {
	return reachQuestion{s.Edited(), reach.TargetOf(s.Link)}
}

type reachAnswer struct {
	reachQuestion
	check *reach.Answer
}

func (a *reachAnswer) Draw(size graph.Size) chart.Drawing { return chart.Region(a.check, size) }

// current brings shown up to date, and reports whether it is the scene's.
func (p *reachPart) current(s view.Scene) bool {
	question := reachQuestionOf(s)
	news := p.inquiry.answer(question)
	if news != nil && (p.shown == nil || p.shown.check != &news.Check) {
		p.shown = &reachAnswer{question, &news.Check}
	} else if p.inquiry.Stopped != "" {
		p.shown = nil
	}
	return news != nil
}

func (p *reachPart) closed() {
	p.inquiry.close()
	p.shown = nil
}

func (p *reachPart) rendered(s view.Scene) {
	p.inquiry.ask(reachQuestionOf(s), job.Gap, s.Link)
	if p.shown == nil {
		p.canvas.ShowSoon(nil)
	} else {
		p.canvas.ShowSoon(p.shown)
	}
}

func (p *reachPart) contents(s view.Scene) Contents {
	if !p.current(s) {
		return Contents{}
	}
	return p.shown.contents(s)
}

func (a *reachAnswer) contents(s view.Scene) Contents {
	if a == nil {
		return Contents{}
	}
	tables := table.Attempts(a.check, link.Strafer(a.scenario.Values()), subject(s))
	c := Contents{Tables: tables, Findings: story.Gap(a.scenario, a.check), Picture: a, Caption: tables[0].Title}
	for _, edge := range a.check.Edges {
		c.Lines = append(c.Lines, words.Say("ui.reach.hop", "hop", edge.Hop))
	}
	return c
}

func (p *reachPart) staleClass(s view.Scene) string {
	return widget.TextIf(!p.current(s) && p.shown != nil, "stale")
}

func (p *reachPart) verdict(s view.Scene) app.UI {
	stale, target := p.staleClass(s), reach.TargetOf(s.Link)
	findings := p.shown.contents(s).Findings
	if findings == nil {
		findings = []string{cmp.Or(p.inquiry.Stopped, words.Say("ui.reach.wait"))}
	}
	title := s.ForScenario(words.Say("ui.reach.title", "gap", target.Gap, "rise", target.Rise))
	return verdict(title, findings, stale, &p.inquiry.Task, words.Say("ui.reach.work"))
}

func (p *reachPart) render(s view.Scene) app.UI {
	stale := p.staleClass(s)
	shown := p.shown.contents(s)
	return app.Div().Class("stacked").Body(
		app.H2().Text(words.Say("ui.reach.own")),
		toolSettings(s, cluster(s, "air", "speed", "strafes", "insync"), s.Skills()),
		widget.Legend(shown.Lines),
		app.Div().Class("tool-chart", stale).Body(p.canvas.Render(words.Say("ui.reach.chart"))),
		app.Div().Class(stale).Body(widget.Pure("reach-tables", widget.Tables(shown.Tables))),
		widget.Help(words.Say("ui.reach.help")))
}
