package ui

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/story"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/table"
)

// solvePanel finds the best pattern for the edited scenario. The worker searches.
type solvePanel struct {
	*view
	asked   problem
	done    float64
	stopped string // why there is no answer, if the search is over

	answer  solve.Answer
	results []scenario.Result // nil until the answer to asked has come
}

// problem is all that decides an answer.
type problem struct {
	scenario scenario.Scenario
	goal     solve.Goal
}

func (p *solvePanel) wanted() problem {
	s := *p.Edited()
	s.Pattern, s.Fog = "n", 1 // the search sets both
	return problem{s, solve.GoalOf(p.Link())}
}

func (p *solvePanel) rendered() {
	if p.asked != p.wanted() {
		p.search()
	}
}

func (p *solvePanel) search() {
	p.asked, p.done, p.stopped, p.results = p.wanted(), 0, "", nil
	browser.Work("solve", p.Link().String(), p.onProgress)
	p.update()
}

func (p *solvePanel) onProgress(news browser.Progress) {
	defer p.update()
	if p.done = news.Done; news.Error != "" {
		p.stopped = story.Sentence(news.Error)
	} else if patterns := strings.Fields(news.Text); len(patterns) == 3 {
		p.answer = solve.Answer{Best: patterns[0], Normal: patterns[1], Standup: patterns[2], LateCost: news.Numbers}
		p.results, _ = p.answer.Results(p.asked.scenario) // the worker has just run these
	}
}

func (p *solvePanel) cancel() {
	browser.CancelWork()
	p.done, p.stopped = 1, "Cancelled."
}

func (p *solvePanel) closed() {
	if p.results == nil {
		browser.CancelWork()
		p.asked = problem{}
	}
}

func (p *solvePanel) tables() []table.Table {
	if p.results == nil {
		return nil
	}
	return table.Solution(p.answer, p.asked.goal, p.results)
}

// act is the panel's one button, so that the focus stays put as its job changes.
func (p *solvePanel) act() app.UI {
	switch {
	case p.results != nil:
		return p.editButton("Compare all three", func() {
			p.Compare(0, p.results[0].Scenario, p.results[1].Scenario, p.results[2].Scenario)
		}).Class("primary")
	case p.stopped != "":
		return button("Search again", p.search)
	default:
		return button("Cancel", p.cancel)
	}
}

func (p *solvePanel) render() app.UI {
	status := "Searching…"
	if p.results != nil {
		status = story.Solution(p.results, p.asked.goal)
	} else if p.stopped != "" {
		status = p.stopped
	}
	return app.Div().Body(
		p.toolSettings(app.Div().Class("cluster").Body(
			p.optionField("goal", "").render(), p.toolParam("air"), p.toolParam("sync"), p.toolParam("hops"))),
		app.Div().Class("outcome").Body(app.P().Class("finding").Role("status").Text(p.forScenario(status)), p.act()),
		progressBar("Searching", p.done),
		memo("solution", fmt.Sprint(p.results != nil, p.answer, p.asked), func() app.UI { return renderTables(p.tables()) }),
		app.P().Class("help").Text(p.assumptions()))
}

func (p *solvePanel) assumptions() string {
	text := "In a pattern, n is a normal hop, s a standup, and the number the frames on the ground after it. " +
		"Up to " + table.Count(solve.ExactHops, "hop") + " every pattern is tried; longer chains are pruned. "
	if p.Edited().Air == scenario.AirNone {
		return text + "Air strafing is off, so no hop gains speed: set it to Best to see what mixing can do."
	}
	return text + "It assumes perfect strafing: the best angle in every frame that strafes. Lower the sync to model your own."
}
