package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
	"fuser2/app/internal/session"
	"fuser2/app/internal/sketch"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Scene is what a control or a panel is given: a state to read, and a way to ask for a change.
type Scene struct {
	*session.State
	Editor   *Editor
	ID       string // starts the ids of its elements
	Compact  bool   // in an embed, tools show their results but not their settings
	SiteRoot string
}

// Field describes an option, or a key of the edited scenario. place tells apart two controls for one key.
func (s Scene) Field(place, name string) widget.Field {
	return widget.Field(content.FieldOf(s.State, s.ID+"-"+place, name))
}

// Sliders returns those of some keys. In a cramped embed, only one page of them shows.
func (s Scene) Sliders(page content.Page, names []string) app.HTMLDiv {
	return app.Div().Class("sliders").Hidden(len(names) == 0).Body(widget.Each(names, func(i int, name string) app.UI {
		f := content.Slider(s.State, s.ID, name, s.Compact)
		return widget.Pure(f.ID, widget.Slider{Field: widget.Field(f), Class: page.SliderClass(i)})
	})...)
}

// ForScenario names the edited scenario, where a tool works on that one alone.
func (s Scene) ForScenario(text string) string {
	if len(s.Runs) == 1 {
		return text
	}
	return words.Paragraph(words.Say("ui.scenario", "letter", run.Letter(s.Link.Edited())), text)
}

// Answer shows the sentences that the charts illustrate.
func (s Scene) Answer(text string) app.UI {
	return app.P().Class(content.AnswerClass(s.State)).Role("status").Aria("busy", s.Wanted != nil).Hidden(text == "").
		Body(widget.Glossed(text))
}

// Picture marks the figures of the answer. It says nothing more, so a screen reader passes over it.
func (s Scene) Picture(shown bool) app.UI {
	picture := app.Div().Class("picture from-link", widget.TextIf(s.Wanted != nil, "stale")).Aria("hidden", true)
	if !shown || s.Runs == nil {
		return picture.Hidden(true)
	}
	return picture.Body(app.Raw(content.Picture(s.State).Draw(sketch.FigureWidth)))
}

// Conditions name the game, and whatever else is not standard, under a figure that has no settings beside it.
func (s Scene) Conditions() app.HTMLP {
	return app.P().Class("help conditions").Hidden(s.Refusal != nil).Text(content.Conditions(s.State))
}

// LinkNotices tell of the parts of the address that could not be used.
func (s Scene) LinkNotices() app.UI {
	lines := content.Notices(s.State)
	return app.Div().Class("link-notices").Role("alert").Hidden(lines == nil).Body(
		app.Strong().Text(words.Say("ui.notices")), widget.Bullets("", lines),
		widget.EnglishLink(s.SiteRoot, "manual/links.html", words.Say("ui.notices.keys")).Target("_blank").Rel("noopener"))
}

// Surprises lists what happened in the runs that a reader might not expect.
func (s Scene) Surprises() app.UI {
	return widget.Pure("surprises", surprises(content.Surprises(s.State)))
}

type surprises []string

func (s surprises) Render() app.UI {
	return widget.Bullets("surprises from-link", s).Aria("label", words.Say("ui.surprises"))
}

// JumpPage is the address that asks whether the scene's course can be done.
func (s Scene) JumpPage() string {
	l, _ := s.Link.Set("panel", "course")
	return s.SiteRoot + "jump.html#" + l.Fragment()
}
