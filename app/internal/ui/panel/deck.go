package panel

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Deck shows one panel at a time, under the charts of a view.
type Deck struct {
	all  map[string]panel
	open panel // nil for none
}

// NewDeck returns the panels of a view, and has the view tell them when to start and stop their work.
func NewDeck(v *view.View) *Deck {
	idle := widget.Task{Update: v.Update}
	jump := &jumpPanel{
		blocks: blockEditor{editor: &v.Editor}, staged: v.Aside("try"),
		grid: gridPart{inquiry: inquiry[scenario.Scenario]{Task: idle}}, plan: planPart{inquiry[scenario.Scenario]{Task: idle}},
		reach: reachPart{inquiry: inquiry[reachQuestion]{Task: idle}, canvas: widget.Canvas{ID: v.ID + "-reach"}},
	}
	jump.staged.WorkerIsTaken = jump.isWorking
	d := &Deck{all: map[string]panel{
		"hops": plainHops, "jumps": plainHops, "budget": budget,
		"sweep": &sweepPanel{editor: &v.Editor, task: idle, canvas: widget.Canvas{ID: v.ID + "-sweep"}},
		"solve": &solvePanel{inquiry: inquiry[problem]{Task: idle}},
		"jump":  jump, "course": jump, "reach": jump,
	}}
	v.AfterRender, v.BeforeRuns = d.rendered, d.interrupt
	return d
}

// Render shows the panel that the link names, or else the fallback, or else nothing.
func (d *Deck) Render(s view.Scene, fallback string) app.UI {
	name := s.Link.Option("panel")
	if d.all[name] == nil { // "replay" is the stage's
		name = fallback
	} else if session.AsksAboutAJump(s.Link) {
		name = "jump"
	}
	chosen := d.all[name]
	if s.Refusal != nil {
		chosen = nil
	}
	if d.open != chosen {
		d.interrupt()
	}
	d.open = chosen
	if chosen == nil {
		return app.Div().Hidden(true)
	}
	rendered := chosen.render(s) // now, since what follows it on the page may ask what it has staged
	return app.Div().Class("panel from-link", widget.TextIf(s.Wanted != nil, "stale")).Body(
		widget.Keyed(name, func() app.UI { return rendered }))
}

func (d *Deck) rendered(s view.Scene) {
	if d.open != nil && s.Refusal == nil {
		d.open.rendered(s)
	}
}

// interrupt stops the open panel's work. It starts again after the next render that has runs.
func (d *Deck) interrupt() {
	if d.open != nil {
		d.open.closed()
	}
}

// Staged is the view in which the open panel plays its try, or nil.
func (d *Deck) Staged() *view.View {
	if jump, isJump := d.open.(*jumpPanel); isJump {
		return jump.staged
	}
	return nil
}

// Export returns what the open panel has, or nil if none is open.
func (d *Deck) Export(s view.Scene) *Contents {
	if d.open == nil {
		return nil
	}
	return new(d.open.contents(s))
}

// tabs are the panels under the calculator's charts. The first is the page's own default, so it needs no key in the link.
var tabs = []string{"hops", "budget", "sweep", "solve"}

type panelTabs struct {
	editor *view.Editor
	chosen int
}

// Tabs are the buttons that choose the panel.
func Tabs(s view.Scene) app.UI {
	return widget.Pure("panel-tabs", panelTabs{s.Editor, max(slices.Index(tabs, s.Link.Option("panel")), 0)})
}

func (t panelTabs) Render() app.UI {
	return app.Div().Class("tabs panel-tabs from-link").Role("group").Aria("label", words.Say("ui.panels")).Body(
		widget.Each(tabs, func(i int, name string) app.UI {
			return t.editor.Button(name, words.Say("choice.panel."+name), func(s *session.Session) {
				s.Set("panel", widget.TextIf(i > 0, name))
				browser.Reveal(".panel-tabs")
			}).Aria("pressed", i == t.chosen)
		})...)
}
