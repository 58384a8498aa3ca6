package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/session"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

// panel is one of the things that can be shown under the charts. Its scene always has runs.
type panel interface {
	render(scene) app.UI
	// contents are what it exports; they have no tables while it is still working.
	contents(scene) contents
	// rendered runs in the browser after each render while it is open.
	rendered(scene)
	// closed stops whatever it has running.
	closed()
}

type contents struct {
	tables   []table.Table
	findings []string
}

// panels shows one panel at a time.
type panels struct {
	all  map[string]panel
	open panel // nil for none
}

func newPanels(id string, time *session.Time, update func()) panels {
	return panels{all: map[string]panel{
		"hops":   plainHops,
		"jumps":  jumpstat,
		"budget": budget,
		"replay": &replayPanel{time: time, update: update, rate: 1},
		"sweep":  &sweepPanel{task: task{update: update}, canvas: canvas{id: id + "-sweep"}},
		"solve":  &solvePanel{inquiry: inquiry[problem]{task: task{update: update}}},
		"reach":  &reachPanel{inquiry: inquiry[reachQuestion]{task: task{update: update}}, canvas: canvas{id: id + "-reach"}},
		"course": &coursePanel{inquiry: inquiry[scenario.Scenario]{task: task{update: update}}},
	}}
}

// render shows the panel that the link names, or else the fallback, or else nothing.
func (p *panels) render(s scene, fallback string) app.UI {
	name := cmp.Or(s.Link.Option("panel"), fallback)
	chosen := p.all[name]
	if s.Refusal != nil {
		chosen = nil
	}
	if p.open != nil && p.open != chosen {
		p.open.closed()
	}
	if p.open = chosen; chosen == nil {
		return app.Div().Hidden(true)
	}
	return app.Div().Class("panel from-link", textIf(s.Wanted != nil, "stale")).Body(&keyed{ID: name, Content: func() app.UI { return chosen.render(s) }})
}

func (p *panels) rendered(s scene) {
	if p.open != nil && s.Refusal == nil {
		p.open.rendered(s)
	}
}

// interrupt stops the open panel's work. It starts again after the next render that has runs.
func (p *panels) interrupt() {
	if p.open != nil {
		p.open.closed()
	}
}

// panelTabs choose the panel. The first is the page's own default, so it needs no key in the link.
type panelTabs struct {
	editor *editor
	chosen string
}

func (t panelTabs) render() app.UI {
	choices := link.Lookup("panel").Labelled().Choices
	return app.Div().Class("tabs panel-tabs from-link").Role("group").Aria("label", "Details and tools").Body(
		each(choices, func(i int, c link.Choice) app.UI {
			return t.editor.button(c.Label, func(s *session.Session) {
				s.Set("panel", textIf(i > 0, c.Value))
				browser.Reveal(".panel-tabs")
			}).Aria("pressed", c.Value == cmp.Or(t.chosen, choices[0].Value))
		})...)
}

// toolSettings holds the controls of a panel, which an embed leaves out.
func (s scene) toolSettings(clusters ...app.UI) app.UI {
	return app.Div().Class("tool-settings").Hidden(s.compact).Body(clusters...)
}

// cluster is controls that belong together: options, or settings repeated beside the tool that they matter most to.
func (s scene) cluster(names ...string) app.HTMLDiv {
	return app.Div().Class("cluster").Body(each(names, func(_ int, name string) app.UI {
		place := "option"
		if link.IsParam(name) {
			place = "tool"
		}
		f := s.field(place, name)
		return pure(f.ID, f)
	})...)
}

// forScenario names the edited scenario, where a tool works on that one alone.
func (s scene) forScenario(text string) string {
	if len(s.Runs) == 1 {
		return text
	}
	return "Scenario " + run.Letter(s.Link.Edited()) + ". " + text
}

// subject does the same for the title of a table.
func (s scene) subject() string {
	return table.Subject(s.Runs, s.Link.Edited())
}
