package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/widget"
)

// Editor makes changes to the link, and sees that the address and the charts follow.
type Editor struct {
	Edit      func(change func(*session.Session))
	Now       func() Scene // for a handler, which outlives the scene that it was rendered in
	FocusNext string       // a selector, for after the next render
}

// Button makes a change. The id is that of widget.Button.
func (e *Editor) Button(id, label string, change func(*session.Session)) app.HTMLButton {
	return widget.Button(id, label, func() { e.Edit(change) })
}

// ThenFocus is for a change that makes its own button useless.
func (e *Editor) ThenFocus(selector string, change func(*session.Session)) func(*session.Session) {
	return func(s *session.Session) {
		change(s)
		e.FocusNext = selector
	}
}

// Setting is the change that gives a key a value.
func Setting(name, text string) func(*session.Session) {
	return func(s *session.Session) { s.Set(name, text) }
}
