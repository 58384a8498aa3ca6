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

// coursePanel edits the edited scenario's row of blocks, and tells whether it can be done. The worker plans.
type coursePanel struct {
	inquiry inquiry[scenario.Scenario]
	blocks  blockEditor
}

func (p *coursePanel) closed() { p.inquiry.close() }

func (p *coursePanel) rendered(s view.Scene) {
	if s.Edited().Course == "" {
		p.inquiry.close()
	} else {
		p.inquiry.ask(p.question(s), job.Route, s)
	}
}

// question is the edited scenario, since its own pattern is tried first. To play a plan asks nothing new, unless the strafer changes.
func (p *coursePanel) question(s view.Scene) scenario.Scenario {
	asked, news := p.inquiry.asked, p.inquiry.news
	if news != nil && !news.Route.Borrowed && news.Route.Played(asked) == s.Edited() {
		return asked
	}
	return s.Edited()
}

// route is nil until the plan for this scene has come.
func (p *coursePanel) route(s view.Scene) *solve.Route {
	if news := p.inquiry.answer(p.question(s)); news != nil {
		return &news.Route
	}
	return nil
}

func (p *coursePanel) contents(s view.Scene) Contents {
	r, edited := p.route(s), s.Edited()
	if edited.Course == "" {
		return plainHops.contents(s)
	} else if r == nil {
		return Contents{}
	}
	played, findings := r.Played(edited), story.Route
	if p.inquiry.partial() {
		findings = story.Plan
	}
	return Contents{
		Tables:   []table.Table{table.Route(r, played, subject(s))},
		Findings: findings(edited, r),
		Picture:  sidePicture{s.Results, s.Link.Edited()},
		Lines:    []string{words.Say("ui.course.feet")},
		Caption:  words.Say("ui.course.caption"),
	}
}

type sidePicture struct {
	results *session.Results
	index   int
}

func (p sidePicture) Draw(size graph.Size) chart.Drawing {
	return chart.Side(&p.results.Runs[p.index], size)
}

func (p *coursePanel) play(s *session.Session) {
	now := view.Scene{State: s.State()}
	if r := p.route(now); r != nil {
		s.Become(r.Played(now.Edited()))
	}
}

func (p *coursePanel) render(s view.Scene) app.UI {
	edited, title := s.Edited(), app.H2().Text(s.ForScenario(words.Say("ui.course.title")))
	if edited.Course == "" {
		addFirst := s.Editor.ThenFocus(".course .block", func(s *session.Session) { s.AddBlock(0) })
		return app.Div().Body(title,
			app.P().Text(words.Say("ui.course.intro")),
			app.Div().Class("actions").Hidden(s.Compact).Body(
				s.Editor.Button("add", words.Say("ui.block.add"), addFirst).Class("primary")))
	}
	r, c := p.route(s), p.contents(s)
	label, played := words.Say("ui.course.play"), r != nil && r.Played(edited) == edited
	if r != nil && p.inquiry.partial() {
		c.Findings = append(c.Findings, cmp.Or(p.inquiry.Stopped, words.Say("ui.course.wait-skill")))
	}
	switch {
	case r == nil:
		c.Findings = []string{cmp.Or(p.inquiry.Stopped, words.Say("ui.course.wait"))}
	case !r.Makes:
		label = words.Say("ui.course.play-closest")
	case !played:
		c.Findings = append(c.Findings, words.Say("ui.course.unplayed"))
	}
	return app.Div().Body(
		p.blocks.render(s, app.Div().Body(title,
			app.Div().Class("verdicts").Role("status").Body(widget.Bullets("findings", c.Findings)),
			p.inquiry.Controls(s.Editor.Button("play", label, p.play).Class("primary").Aria("disabled", r == nil || played)),
			p.inquiry.Progress(words.Say("ui.course.work")))),
		toolSettings(s, cluster(s, "air", "speed", "strafes", "insync", "runup", "approach", "pit", "headroom"), s.Skills(),
			cluster(s, "course").Class("whole")),
		widget.Pure("plan", widget.Tables(c.Tables)),
		widget.Help(words.Paragraph(
			widget.TextIf(played, words.Say("ui.course.played")),
			widget.TextIf(r != nil && !r.Makes && !played, words.Say("ui.course.own")),
			words.Say("ui.course.help"))))
}
