package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/reach"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// jumpPanel answers "Can this jump be made?". One gap gets a grid of techniques, and a row of blocks a plan.
// A link with panel=course asks for the plan of one gap too, and one with panel=reach for what its own hops reach.
type jumpPanel struct {
	blocks blockEditor
	grid   gridPart
	plan   planPart
	reach  reachPart

	// staged plays the chosen try. It has a link of its own, so that looking at a try does not change the question.
	staged *view.View
}

func hasGrid(s view.Scene) bool {
	row, target := session.Row(s.Link), reach.TargetOf(s.Link)
	return len(row) == 1 && (s.Link.Option("panel") != "reach" || row[0].Gap > target.Gap-0.01) // Reach takes wider gaps than a course
}

// own is the part that answers for the link's own scenario, or nil.
func (p *jumpPanel) own(s view.Scene) panel {
	switch name := s.Link.Option("panel"); {
	case name == "reach":
		return &p.reach
	case s.Edited().Course != "" && (name == "course" || !hasGrid(s)):
		return &p.plan
	default:
		return nil
	}
}

// rendered lets the parts take turns, since the worker does one job at a time.
func (p *jumpPanel) rendered(s view.Scene) {
	if hasGrid(s) {
		p.grid.rendered(s)
	} else {
		p.grid.closed()
	}
	for _, part := range []panel{&p.plan, &p.reach} {
		if part == p.own(s) && !p.grid.inquiry.Running {
			part.rendered(s)
		} else {
			part.closed()
		}
	}
	p.staged.Rendered()
}

func (p *jumpPanel) closed() {
	p.grid.closed()
	p.plan.closed()
	p.reach.closed()
	p.staged.StopRuns()
}

// isWorking is true until the answer is whole. A try that is too long for the page's own thread waits for that.
func (p *jumpPanel) isWorking() bool {
	return p.grid.inquiry.Running || p.plan.inquiry.Running || p.reach.inquiry.Running
}

// stagesPlan reports whether the stage is for the plan, and not for a cell of the grid.
func (p *jumpPanel) stagesPlan(s view.Scene) bool {
	_, picked := pickedCell(s)
	return p.own(s) == &p.plan && !picked
}

// stage puts the chosen try on the stage. The last one stays while the next is being worked out.
func (p *jumpPanel) stage(s view.Scene) {
	var none scenario.Link
	try, found := p.grid.try(s)
	if p.stagesPlan(s) {
		route := p.plan.route(s)
		if found = route != nil; found {
			try = none.WithScenarios(route.Played(s.Edited()))
		}
	}
	now := p.staged.Session.Link()
	if !found && now == none {
		try, found = none.WithScenarios(s.Edited()), true
	}
	if found && now != try {
		p.staged.Session.Show(try)
	}
}

// aboutStage says what the stage shows.
func (p *jumpPanel) aboutStage(s view.Scene) string {
	switch staged := p.staged.Session.State(); {
	case staged.IsTried() && hasGrid(s):
		return story.TriedGap(&staged.Runs[0])
	case staged.IsTried():
		return words.Paragraph(words.Say("ui.jump.tried"), story.Outcome(&staged.Runs[0]))
	case p.stagesPlan(s):
		return words.Say("ui.jump.planned")
	case p.grid.current(s) != nil:
		return story.CellSentence(p.grid.shown, p.grid.cell(s))
	default:
		return ""
	}
}

// replay plays the chosen try again, in the place of any that the visitor has made.
func (p *jumpPanel) replay() {
	p.staged.Session.DropTry()
	p.staged.Stage.Play()
}

func (p *jumpPanel) contents(s view.Scene) Contents {
	c := p.grid.contents(s)
	if own := p.own(s); own != nil {
		c = own.contents(s)
	}
	p.stage(s)
	c.Staged, c.AboutStage = p.staged, p.aboutStage(s)
	if p.stagesPlan(s) && c.Tables != nil {
		c.Picture, c.Lines, c.Caption = sidePicture{p.staged.Session.State().Results}, []string{words.Say("ui.course.feet")}, ""
	}
	return c
}

func (p *jumpPanel) render(s view.Scene) app.UI {
	p.stage(s)
	var verdict, details app.UI = app.Div().Hidden(true), app.Div().Hidden(true)
	switch p.own(s) {
	case &p.plan:
		verdict, details = widget.Keyed("plan", func() app.UI { return p.plan.verdict(s) }), p.plan.render(s)
	case &p.reach:
		verdict, details = widget.Keyed("reach", func() app.UI { return p.reach.verdict(s) }), p.reach.render(s)
	}
	staged := p.staged.Scene()
	return app.Div().Class("jump-tool").Body(
		verdict,
		p.grid.answer(s),
		p.blocks.render(s),
		app.Div().Class("tries").Body(
			p.grid.render(s, p.replay),
			app.Div().Class("staged").Body(
				p.staged.Stage.Render(staged, true),
				app.P().Class("help").Body(
					app.Span().Role("status").Text(p.aboutStage(s)),
					app.A().Href(s.SiteRoot+"index.html#"+staged.Link.Fragment()).Target("_blank").Rel("noopener").
						Hidden(staged.IsTried()).Text(words.Say("ui.jump.open"))))),
		widget.Keyed("own-"+s.Link.Option("panel"), func() app.UI { return details }))
}
