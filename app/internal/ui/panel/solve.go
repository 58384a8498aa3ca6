package panel

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/job"
	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

// solvePanel finds the best pattern for the edited scenario. The worker searches.
type solvePanel struct {
	inquiry    inquiry[problem]
	confirming bool // the reader is being asked whether to replace their comparison
}

// problem is all that decides an answer.
type problem struct {
	scenario scenario.Scenario
	goal     solve.Goal
}

func problemOf(s view.Scene) problem {
	edited := s.Edited()
	edited.Pattern, edited.Fog = "n", 1 // the search sets both
	return problem{edited, solve.GoalOf(s.Link)}
}

func (p *solvePanel) rendered(s view.Scene) {
	p.confirming = p.confirming && p.inquiry.asked == problemOf(s)
	if s.Edited().Course != "" {
		p.closed()
	} else {
		p.inquiry.ask(problemOf(s), job.Solve, s.Link)
	}
}

func (p *solvePanel) closed() {
	p.inquiry.close()
	p.confirming = false
}

func (p *solvePanel) contents(s view.Scene) Contents {
	news := p.inquiry.answer(problemOf(s))
	if news == nil {
		return Contents{}
	}
	outcome := solve.NewOutcome(news.Solution, p.inquiry.asked.goal, news.Solved, s.Planned.Studies[s.Link.Edited()].Result())
	return Contents{Tables: table.Outcome(outcome, subject(s)), Findings: []string{story.Solution(outcome)}}
}

// found is nil until there is an answer.
func (p *solvePanel) found() (all []scenario.Scenario) {
	for i := 0; p.inquiry.news != nil && i < len(p.inquiry.news.Solved); i++ {
		all = append(all, p.inquiry.news.Solved[i].Scenario)
	}
	return all
}

// compare asks first, if it would replace a comparison.
func (p *solvePanel) compare(s *session.Session) {
	p.confirming = p.found() != nil && s.Link().Count() > 1 && !slices.Equal(s.Link().Scenarios(), p.found())
	if !p.confirming {
		p.replace(s)
	}
}

func (p *solvePanel) replace(s *session.Session) {
	p.confirming = false
	if p.found() != nil {
		s.Compare(0, p.found()...)
	}
}

func (p *solvePanel) keep(*session.Session) { p.confirming = false }

func (p *solvePanel) render(s view.Scene) app.UI {
	const comparer = ".task .primary"
	if s.Edited().Course != "" {
		return app.Div().Body(
			app.P().Text(s.ForScenario(words.Say("ui.solve.course"))),
			app.A().Href(s.JumpPage()).Target(widget.TextIf(s.Compact, "_blank")).Text(words.Say("ui.solve.plan")))
	}
	c, status := p.contents(s), cmp.Or(p.inquiry.Stopped, words.Say("ui.solve.wait"))
	if c.Findings != nil {
		status = c.Findings[0]
	}
	return app.Div().Body(
		toolSettings(s, cluster(s, "goal", "air", "sync", "hops")),
		p.inquiry.Controls(
			s.Editor.Button("compare", words.Say("ui.solve.compare"), p.compare).Class("primary").Aria("disabled", c.Tables == nil)),
		app.Div().Class("confirm").Role("alert").Hidden(!p.confirming).Body(
			app.P().Text(words.Say("ui.solve.confirm", "count", s.Link.Count())),
			s.Editor.Button("replace", words.Say("ui.solve.replace"), s.Editor.ThenFocus(comparer, p.replace)),
			s.Editor.Button("keep", words.Say("ui.solve.keep"), s.Editor.ThenFocus(comparer, p.keep))),
		app.P().Class("finding").Role("status").Body(widget.Glossed(s.ForScenario(status))),
		p.inquiry.Progress(words.Say("ui.solve.work")),
		widget.Pure("solution", widget.Tables(c.Tables)),
		widget.Help(solveHelp(s.Edited().Air)))
}

func solveHelp(air scenario.Air) string {
	strafing := words.Say("ui.solve.machine")
	switch air {
	case scenario.AirNone:
		strafing = words.Say("ui.solve.no-air")
	case scenario.AirHuman:
		strafing = words.Say("ui.solve.human")
	}
	return words.Paragraph(words.Say("ui.solve.help", "hops", solve.ExactHops), strafing)
}
