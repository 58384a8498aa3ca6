package panel

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/chart"
	"fuser2/app/internal/graph"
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

// planPart tells whether the edited scenario's course can be done, and how. The worker plans.
type planPart struct{ inquiry inquiry[scenario.Scenario] }

func (p *planPart) closed() { p.inquiry.close() }

func (p *planPart) rendered(s view.Scene) { p.inquiry.ask(s.Edited(), job.Route, s.Link) }

// route is nil until the plan for this scene has come.
func (p *planPart) route(s view.Scene) *solve.Route {
	if news := p.inquiry.answer(s.Edited()); news != nil {
		return &news.Route
	}
	return nil
}

func (p *planPart) contents(s view.Scene) Contents {
	r, edited := p.route(s), s.Edited()
	if r == nil {
		return Contents{}
	}
	findings := story.Route
	if p.inquiry.partial() {
		findings = story.Plan
	}
	return Contents{Tables: []table.Table{table.Route(r, r.Played(edited), subject(s))}, Findings: findings(edited, r)}
}

// sidePicture is the whole course with the plan's flight, for an export.
type sidePicture struct{ results *session.Results }

func (p sidePicture) Draw(size graph.Size) chart.Drawing { return chart.Side(&p.results.Runs[0], size) }

func (p *planPart) verdict(s view.Scene) app.UI {
	findings := p.contents(s).Findings
	if findings == nil {
		findings = []string{cmp.Or(p.inquiry.Stopped, words.Say("ui.course.wait"))}
	} else if p.inquiry.partial() {
		findings = append(findings, cmp.Or(p.inquiry.Stopped, words.Say("ui.course.wait-skill")))
	}
	return verdict(s.ForScenario(words.Say("ui.course.title")), findings, "", &p.inquiry.Task, words.Say("ui.course.work"))
}

// verdict is a tool's answer, at a height that does not change with it: the blocks under it are being dragged.
func verdict(title string, findings []string, class string, task *widget.Task, doing string) app.UI {
	return app.Div().Body(
		app.Div().Class("outcome").Body(
			app.Div().Class("verdicts", class).TabIndex(0).Role("status").Body(app.H2().TabIndex(-1).Text(title),
				widget.Bullets("findings", findings)),
			task.Controls()),
		task.Progress(doing))
}

func (p *planPart) render(s view.Scene) app.UI {
	return app.Div().Class("stacked").Body(
		toolSettings(s, cluster(s, "air", "speed", "strafes", "insync", "runup", "approach"), s.Skills()),
		widget.Pure("plan-table", widget.Tables(p.contents(s).Tables)),
		widget.Help(words.Say("ui.course.help")))
}
