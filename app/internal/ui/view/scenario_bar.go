package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/run"
)

// scenarioBar says which scenario the controls edit, and adds, swaps and removes
// them. No button comes or goes, so a second click finds the same one.
type scenarioBar struct {
	editor                 *Editor
	count, edited, partner int
	own                    []string // the keys in which the edited scenario does not follow the first
}

// ScenarioBar returns the bar over the controls.
func (s Scene) ScenarioBar() app.UI {
	bar := scenarioBar{editor: s.Editor, count: s.Link.Count(), edited: s.Link.Edited(), partner: session.SwapPartner(s.Link)}
	for i := 0; bar.edited > 0 && i < len(link.Params()); i++ {
		if name := link.Params()[i].Name; s.Link.Owns(bar.edited, name) {
			bar.own = append(bar.own, name)
		}
	}
	return widget.Pure("scenarios", bar)
}

func (b scenarioBar) Render() app.UI {
	letter := run.Letter(b.edited)
	action := func(label string, change func(*session.Session)) app.HTMLButton {
		return widget.SingleButton(label, func() { b.editor.Edit(b.editor.ThenFocus(`.scenarios [aria-pressed="true"]`, change)) })
	}
	return app.Div().Class("scenarios from-link").Body(
		app.Div().Class("tabs").Role("group").Aria("label", "The scenario that the controls edit").Body(
			widget.Each(make([]struct{}, b.count), func(i int, _ struct{}) app.UI {
				return b.editor.Button(run.Letter(i), func(s *session.Session) { s.Edit(i) }).Class(widget.SeriesClass(i)).
					Aria("pressed", i == b.edited).Aria("label", "Edit "+run.Letter(i))
			})...),
		app.Div().Class("actions").Body(
			action("+ Compare", (*session.Session).Add).Title("Add a copy of "+letter+" to change").Disabled(b.count == link.MaxScenarios),
			b.editor.Button("Swap", (*session.Session).Swap).Title(widget.TextIf(b.count > 1, "Swap "+letter+" with "+run.Letter(b.partner))).Disabled(b.count == 1),
			action("Remove", (*session.Session).Remove).Title("Remove "+letter).Disabled(b.count == 1)),
		app.P().Class("help").Body(append([]app.UI{app.Span().Text(b.help())},
			widget.Each(b.own, func(_ int, name string) app.UI {
				return action(link.Lookup(name).Label()+" ×", func(s *session.Session) { s.Follow(name) }).Title("Let it follow A")
			})...)...))
}

func (b scenarioBar) help() string {
	switch {
	case b.count == 1:
		return "Editing A. Compare adds a second line."
	case b.edited == 0:
		return "Editing A. Others follow, unless set apart."
	case b.own == nil:
		return "Editing " + run.Letter(b.edited) + " only. So far it is the same as A."
	default:
		return run.Letter(b.edited) + " has its own"
	}
}
