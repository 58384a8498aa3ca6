package panel

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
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
		"sweep":  &sweepPanel{task: idle, canvas: widget.Canvas{ID: v.ID + "-sweep"}},
		"solve":  &solvePanel{inquiry: inquiry[problem]{Task: idle}},
		"reach":  &reachPanel{inquiry: inquiry[reachQuestion]{Task: idle}, canvas: widget.Canvas{ID: v.ID + "-reach"}},
		"course": &coursePanel{inquiry: inquiry[scenario.Scenario]{Task: idle}},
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
	if d.open != nil && d.open != chosen {
		d.open.closed()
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

// Export is what a panel adds to an export.
type Export struct {
	Tables   []table.Table // nil while the panel is working
	Findings []string
	Picture  widget.Picture // nil for none
	Lines    []string       // the names of the picture's lines
	Caption  string
}

// Export returns what the open panel has, or nil if none is open.
func (d *Deck) Export(s view.Scene) *Export {
	if d.open == nil {
		return nil
	}
	c := d.open.contents(s)
	e := &Export{Tables: c.tables, Findings: c.findings}
	if charted, has := d.open.(pictured); has && c.tables != nil {
		e.Picture, e.Lines = charted.picture(s)
		e.Caption = c.tables[0].Title
		if own, has := e.Picture.(interface{ caption() string }); has {
			e.Caption = own.caption()
		}
	}
	return e
}
