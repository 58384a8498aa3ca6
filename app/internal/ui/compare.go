package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

// scenarioBar says which scenario the controls edit, and adds, swaps and removes them.
func (v *view) scenarioBar() app.UI {
	stamp := strconv.Itoa(len(v.Scenarios())) + v.Link().Option("edit")
	for _, p := range v.OwnKeys() {
		stamp += p.Key
	}
	return memo("scenarios", stamp, func() app.UI {
		count, edited := len(v.Scenarios()), v.Link().Edited()
		letter, partner := table.Letter(edited), table.Letter(v.SwapPartner())
		// A button that has just hidden itself must not take the focus with it.
		thenFocus := func(change func()) func() {
			return func() { change(); browser.Focus(".scenarios .tabs button") }
		}
		return app.Div().Class("scenarios from-link").Body(
			app.Div().Class("tabs").Role("group").Aria("label", "The scenario that the controls edit").Body(
				each(v.Scenarios(), func(i int, _ scenario.Scenario) app.UI {
					return v.editButton(table.Letter(i), func() { v.Edit(i) }).Class(seriesClass(i)).
						Aria("pressed", i == edited).Aria("label", "Edit "+table.Letter(i))
				})...),
			app.Div().Class("actions").Body(
				v.editButton("+ Compare", thenFocus(v.Add)).Title("Add a copy of "+letter+" to change").Hidden(count == scenario.MaxScenarios),
				v.editButton("Swap", v.Swap).Title("Swap "+letter+" with "+partner).Hidden(count == 1),
				v.editButton("Remove", thenFocus(v.Remove)).Title("Remove "+letter).Hidden(count == 1)),
			app.P().Class("help").Body(append([]app.UI{app.Span().Text(v.editingHelp())},
				each(v.OwnKeys(), func(_ int, p scenario.Param) app.UI {
					return v.editButton(p.Label+" ×", thenFocus(func() { v.Set(p.Key, p.Text(&v.Scenarios()[0])) })).
						Title("Make it the same as in A")
				})...)...))
	})
}

func (v *view) editingHelp() string {
	switch edited := v.Link().Edited(); {
	case len(v.Scenarios()) == 1:
		return "Editing A. Compare adds a second line."
	case edited == 0:
		return "Editing A. Others follow, unless they differ."
	case v.OwnKeys() == nil:
		return "Editing " + table.Letter(edited) + " only. So far it is the same as A."
	default:
		return table.Letter(edited) + " differs in"
	}
}
