package panel

import (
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

// reachPanel checks a gap against each hop of the edited scenario. The worker makes the runs.
type reachPanel struct {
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
func (p *reachPanel) current(s view.Scene) bool {
	question := reachQuestionOf(s)
	news := p.inquiry.answer(question)
	if news != nil && (p.shown == nil || p.shown.check != &news.Check) {
		p.shown = &reachAnswer{question, &news.Check}
	} else if p.inquiry.Stopped != "" {
		p.shown = nil
	}
	return news != nil
}

func (p *reachPanel) closed() {
	p.inquiry.close()
	p.shown = nil
}

func (p *reachPanel) rendered(s view.Scene) {
	p.inquiry.ask(reachQuestionOf(s), job.Gap, s)
	drawn, _ := p.picture(s)
	p.canvas.ShowSoon(drawn)
}

func (p *reachPanel) picture(view.Scene) (drawn widget.Picture, hops []string) {
	if p.shown == nil {
		return nil, nil
	}
	for _, edge := range p.shown.check.Edges {
		hops = append(hops, words.Say("ui.reach.hop", "hop", edge.Hop))
	}
	return p.shown, hops
}

func (p *reachPanel) contents(s view.Scene) contents {
	if !p.current(s) {
		return contents{}
	}
	return p.shown.contents(s)
}

func (a *reachAnswer) contents(s view.Scene) contents {
	if a == nil {
		return contents{}
	}
	return contents{table.Attempts(a.check, link.Strafer(a.scenario.Values()), subject(s)), story.Gap(a.scenario, a.check)}
}

func (p *reachPanel) render(s view.Scene) app.UI {
	stale, target := widget.TextIf(!p.current(s) && p.shown != nil, "stale"), reach.TargetOf(s.Link)
	shown := p.shown.contents(s)
	if shown.findings == nil {
		shown.findings = []string{p.inquiry.status(words.Say("ui.reach.wait"))}
	}
	_, hops := p.picture(s)
	return app.Div().Body(
		toolSettings(s, cluster(s, "reach.gap", "reach.rise", "speed", "air"), s.Skills()),
		app.H2().Text(s.ForScenario(words.Say("ui.reach.title", "gap", target.Gap, "rise", target.Rise))),
		app.Div().Class("outcome").Body(
			app.Div().Class(stale).Role("status").Body(widget.Bullets("findings", shown.findings)), p.inquiry.Controls()),
		p.inquiry.Progress(words.Say("ui.reach.work")),
		widget.Legend(hops),
		app.Div().Class("tool-chart", stale).Body(p.canvas.Render(words.Say("ui.reach.chart"))),
		app.Div().Class(stale).Body(widget.Pure("reach-tables", widget.Tables(shown.tables))),
		app.P().Class("help").Text(words.Say("ui.reach.help")))
}
