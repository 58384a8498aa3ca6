package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/internal/bridge"
	"fuser2/internal/job"
	"fuser2/internal/link"
	"fuser2/internal/report"
	"fuser2/internal/search"
	"fuser2/internal/sheet"
	"fuser2/internal/story"
	"fuser2/internal/words"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
)

// solvePanel finds the best pattern for the edited scenario. The worker searches.
type solvePanel struct {
	task    task
	asked   problem
	answer  solve.Answer
	results []scenario.Result // nil until the answer to asked has come
	asking  bool              // whether to replace the reader's comparison
}

// problem is all that decides an answer.
type problem struct {
	scenario scenario.Scenario
	goal     solve.Goal
}

func problemOf(s scene) problem {
	edited := s.Edited()
	edited.Pattern, edited.Fog = "n", 1 // the search sets both
	return problem{edited, solve.GoalOf(scenario.Link(s.Link))}
}

func (p *solvePanel) rendered(s scene) {
	if wanted := problemOf(s); p.asked != wanted {
		p.asked, p.results, p.asking = wanted, nil, false
		p.task.start(job.Request{Kind: job.Solve, Link: s.Link.String()}, func(news job.News) {
			if news.Done == 1 {
				p.answer = news.Solution
				p.results, _ = p.answer.Results(wanted.scenario) // the worker has just run these
			}
		})
	}
}

func (p *solvePanel) closed() {
	if p.task.abandon(); p.results == nil {
		p.asked = problem{}
	}
	p.asking = false
}

// outcome is nil until the search for this scene has ended.
func (p *solvePanel) outcome(s scene) *search.Outcome {
	if p.results == nil || p.asked != problemOf(s) {
		return nil
	}
	return search.NewOutcome(p.answer, p.asked.goal, p.results, &s.Simulated[s.Link.Edited()])
}

func (p *solvePanel) tables(s scene) []sheet.Table {
	if outcome := p.outcome(s); outcome != nil {
		return report.Solution(outcome, s.subject())
	}
	return nil
}

func (p *solvePanel) found() (all []link.Values) {
	for i := range p.results {
		all = append(all, bridge.Values(p.results[i].Scenario)...)
	}
	return all
}

// compare asks first, if it would replace a comparison.
func (p *solvePanel) compare(s *session.Session) {
	if p.asking = p.results != nil && s.Link().Count() > 1 && !slices.Equal(s.Link().Scenarios(), p.found()); !p.asking {
		p.replace(s)
	}
}

func (p *solvePanel) replace(s *session.Session) {
	if p.asking = false; p.results != nil {
		s.Compare(0, p.found()...)
	}
}

func (p *solvePanel) render(s scene) app.UI {
	const comparer = ".task .primary"
	status, outcome := "Searching…", p.outcome(s)
	if outcome != nil {
		status = story.Solution(outcome)
	} else if p.task.stopped != "" {
		status = p.task.stopped
	}
	return app.Div().Body(
		s.toolSettings(s.cluster("goal", "air", "sync", "hops")),
		p.task.controls(s.editor.button("Compare all three", p.compare).Class("primary").Aria("disabled", outcome == nil)),
		app.Div().Class("confirm").Role("alert").Hidden(!p.asking).Body(
			app.P().Text("That replaces the "+words.Count(s.Link.Count(), "scenario")+" on the charts."),
			s.editor.button("Replace them", s.editor.thenFocus(comparer, p.replace)),
			s.editor.button("Keep them", s.editor.thenFocus(comparer, func(*session.Session) { p.asking = false }))),
		app.P().Class("finding").Role("status").Text(s.forScenario(status)),
		p.task.progress("Searching"),
		pure("solution", tableList(p.tables(s))),
		app.P().Class("help").Text(solveHelp(s.Edited().Air)))
}

func solveHelp(air scenario.Air) string {
	text := "In a pattern, n is a normal hop, s a standup, and the number the frames on the ground after it. " +
		"Up to " + words.Count(solve.ExactHops, "hop") + " every such pattern is tried; longer chains are pruned. " +
		"Double ducks, staying ducked and longer waits are not searched. "
	if air == scenario.AirNone {
		return text + "Air strafing is off, so no hop gains speed in the air."
	}
	return text + "Every frame that strafes does so at the best angle."
}
