package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
)

// scene is what a control or a panel is given: a state to read, and a way to ask for a change.
type scene struct {
	*session.State
	editor  *editor
	id      string // starts the ids of its elements
	compact bool   // in an embed, tools show their results but not their settings
}

// editor makes changes to the link, and sees that the address and the charts follow.
type editor struct {
	edit      func(change func(*session.Session))
	now       func() scene // for a handler, which outlives the scene that it was rendered in
	focusNext string       // a selector, for after the next render
}

func (e *editor) button(label string, change func(*session.Session), scope ...any) app.HTMLButton {
	return button(label, func() { e.edit(change) }, scope...)
}

// thenFocus is for a change that makes its own button useless.
func (e *editor) thenFocus(selector string, change func(*session.Session)) func(*session.Session) {
	return func(s *session.Session) {
		change(s)
		e.focusNext = selector
	}
}

func setting(name, text string) func(*session.Session) {
	return func(s *session.Session) { s.Set(name, text) }
}
