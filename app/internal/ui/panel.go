package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/story"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

// panel is one of the things that can be shown under the charts. Its methods
// are called only while the view has results, except closed.
type panel interface {
	render() app.UI
	// tables are what it exports; none while it is still working.
	tables() []table.Table
	// rendered runs in the browser after each render while it is open.
	rendered()
	// closed stops whatever it has running.
	closed()
}

func newPanels(v *view) map[string]panel {
	return map[string]panel{
		"hops":   &tablePanel{view: v, id: "hops", tablesOf: table.Hops, help: hopsHelp},
		"budget": &tablePanel{view: v, id: "budget", tablesOf: table.Budgets, summary: story.Budget, help: budgetHelp},
		"replay": &replayPanel{view: v, rate: 1},
		"sweep":  newSweepPanel(v),
		"solve":  &solvePanel{view: v},
		"reach":  newReachPanel(v),
	}
}

// panel shows the panel that the link names, or else the fallback, or else nothing.
func (v *view) panel(fallback string) app.UI {
	name := cmp.Or(v.Link().Option("panel"), fallback)
	chosen := v.panels[name]
	if v.Results() == nil {
		chosen = nil
	}
	if v.open != nil && v.open != chosen {
		v.open.closed()
	}
	if v.open = chosen; chosen == nil {
		return app.Div().Hidden(true)
	}
	return app.Div().Class("panel from-link").Body(&keyed{ID: name, Content: chosen.render})
}

// panelTabs choose the panel. The first is the page's own default, so it needs no key in the link.
func (v *view) panelTabs() app.UI {
	return memo("panel-tabs", v.Link().Option("panel"), func() app.UI {
		choices := option("panel").Choices
		current := cmp.Or(v.Link().Option("panel"), choices[0].Value)
		return app.Div().Class("tabs panel-tabs from-link").Role("group").Aria("label", "Details and tools").Body(
			each(choices, func(i int, c scenario.Choice) app.UI {
				return v.editButton(c.Label, func() {
					v.Set("panel", textIf(i > 0, c.Value))
					browser.Reveal(".panel-tabs")
				}).Aria("pressed", c.Value == current)
			})...)
	})
}

// toolSettings holds the controls of a panel, which an embed leaves out.
func (v *view) toolSettings(controls ...app.UI) app.UI {
	return app.Div().Class("tool-settings").Hidden(v.compact).Body(controls...)
}

// forScenario names the edited scenario, where a tool works on that one alone.
func (v *view) forScenario(text string) string {
	if len(v.Scenarios()) == 1 {
		return text
	}
	return "Scenario " + table.Letter(v.Link().Edited()) + ". " + text
}

// toolParam repeats a setting beside the tool that it matters most to.
func (v *view) toolParam(key string) app.UI {
	f := v.paramField("tool", key)
	if f.help = ""; !f.mistaken {
		f.remark = ""
	}
	return f.render()
}
