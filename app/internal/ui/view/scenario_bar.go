package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// scenarioBar says which scenario the controls edit, and adds, swaps and removes
// them. No button comes or goes, so a second click finds the same one.
type scenarioBar struct {
	editor                 *Editor
	count, edited, partner int
	own                    []string // the keys in which the edited scenario does not follow the first
}

func (s Scene) ScenarioBar() app.UI {
	bar := scenarioBar{editor: s.Editor, count: s.Link.Count(), edited: s.Link.Edited(), partner: session.SwapPartner(s.Link)}
	for _, key := range link.Params() {
		if bar.edited > 0 && s.Link.Owns(bar.edited, key.Name) {
			bar.own = append(bar.own, key.Name)
		}
	}
	return widget.Pure("scenarios", bar)
}

func (b scenarioBar) Render() app.UI {
	const pressedTab = `.scenarios [aria-pressed="true"]`
	letter := run.Letter(b.edited)
	action := func(id, label string, change func(*session.Session)) app.HTMLButton {
		return widget.SingleButton(id, label, func() { b.editor.Edit(b.editor.ThenFocus(pressedTab, change)) })
	}
	var tabs []app.UI
	for i := range b.count {
		tabs = append(tabs, b.editor.Button("edit-"+run.Letter(i), run.Letter(i), func(s *session.Session) { s.Edit(i) }).
			Class(widget.SeriesClass(i)).Aria("pressed", i == b.edited).Aria("label", words.Say("ui.bar.edit", "letter", run.Letter(i))))
	}
	return app.Div().Class("scenarios from-link").Body(
		app.Div().Class("tabs").Role("group").Aria("label", words.Say("ui.bar")).Body(tabs...),
		app.Div().Class("actions").Body(
			action("add", words.Say("ui.bar.add"), (*session.Session).Add).
				Title(words.Say("ui.bar.add.help", "letter", letter)).Disabled(b.count == link.MaxScenarios),
			b.editor.Button("swap", words.Say("ui.bar.swap"), (*session.Session).Swap).
				Title(widget.TextIf(b.count > 1, words.Say("ui.bar.swap.help", "letter", letter, "partner", run.Letter(b.partner)))).
				Disabled(b.count == 1),
			action("remove", words.Say("ui.bar.remove"), (*session.Session).Remove).
				Title(words.Say("ui.bar.remove.help", "letter", letter)).Disabled(b.count == 1)),
		app.P().Class("help").Body(append([]app.UI{app.Span().Text(b.help())},
			widget.Each(b.own, func(_ int, name string) app.UI {
				return action("follow-"+name, link.Lookup(name).Label()+" ×", func(s *session.Session) { s.Follow(name) }).
					Title(words.Say("ui.bar.follow"))
			})...)...))
}

func (b scenarioBar) help() string {
	switch {
	case b.count == 1:
		return words.Say("ui.bar.alone")
	case b.edited == 0:
		return words.Say("ui.bar.first")
	case b.own == nil:
		return words.Say("ui.bar.same", "letter", run.Letter(b.edited))
	default:
		return words.Say("ui.bar.own", "letter", run.Letter(b.edited))
	}
}
