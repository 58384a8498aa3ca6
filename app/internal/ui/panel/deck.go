package panel

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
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
	d := &Deck{all: map[string]panel{
		"hops":   plainHops,
		"jumps":  jumpstat,
		"budget": budget,
		"replay": &replayPanel{time: &v.Session.Time, update: v.Update, rate: 1},
		"sweep":  &sweepPanel{editor: &v.Editor, task: idle, canvas: widget.Canvas{ID: v.ID + "-sweep"}},
		"solve":  &solvePanel{inquiry: inquiry[problem]{Task: idle}},
		"reach":  &reachPanel{inquiry: inquiry[reachQuestion]{Task: idle}, canvas: widget.Canvas{ID: v.ID + "-reach"}},
		"course": &coursePanel{inquiry: inquiry[scenario.Scenario]{Task: idle}, blocks: blockEditor{editor: &v.Editor}},
	}}
	v.AfterRender, v.BeforeRuns = d.rendered, d.interrupt
	return d
}

// Render shows the panel that the link names, or else the fallback, or else nothing.
func (d *Deck) Render(s view.Scene, fallback string) app.UI {
	name := cmp.Or(s.Link.Option("panel"), fallback)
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
	return app.Div().Class("panel from-link", widget.TextIf(s.Wanted != nil, "stale")).Body(
		widget.Keyed(name, func() app.UI { return chosen.render(s) }))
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

// Export returns what the open panel has, or nil if none is open.
func (d *Deck) Export(s view.Scene) *Contents {
	if d.open == nil {
		return nil
	}
	return new(d.open.contents(s))
}

// panelTabs has a button for each panel. The first is the page's own default, so it needs no key in the link.
type panelTabs struct {
	editor *view.Editor
	chosen string
}

// Tabs are the buttons that choose the panel.
func Tabs(s view.Scene) app.UI {
	return widget.Pure("panel-tabs", panelTabs{s.Editor, s.Link.Option("panel")})
}

func (t panelTabs) Render() app.UI {
	choices := link.Lookup("panel").Labelled().Choices
	return app.Div().Class("tabs panel-tabs from-link").Role("group").Aria("label", words.Say("ui.panels")).Body(
		widget.Each(choices, func(i int, c link.Choice) app.UI {
			return t.editor.Button(c.Value, c.Label, func(s *session.Session) {
				s.Set("panel", widget.TextIf(i > 0, c.Value))
				browser.Reveal(".panel-tabs")
			}).Aria("pressed", c.Value == cmp.Or(t.chosen, choices[0].Value))
		})...)
}
