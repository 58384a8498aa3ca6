package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/scenario"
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

// Form passes on the changes of every control inside it, by the control's name.
func (v *View) Form(class string, body ...app.UI) app.UI {
	return app.Div().Class(class).OnInput(v.onInput).OnChange(v.onChange).Body(body...)
}

func (v *View) onInput(ctx app.Context, e app.Event) {
	name, text, kind := v.keyControl(e)
	if kind == "range" {
		v.holdDetails()
	}
	if (kind == "range" || kind == "text") && v.Session.Try(name, text) {
		v.edit(func(*session.Session) {})
	} else {
		ctx.PreventUpdate()
	}
}

func (v *View) onChange(_ app.Context, e app.Event) {
	if name, text, _ := v.keyControl(e); name != "" {
		v.edit(Setting(name, text))
	}
}

// keyControl is widget.Control with a slider's value snapped. It gives nothing for a control that is not a key's.
func (v *View) keyControl(e app.Event) (name, text, kind string) {
	name, text, kind = widget.Control(e)
	if link.Lookup(name) == nil {
		return "", "", ""
	}
	if kind == "range" {
		text = v.Session.Snap(name, text)
	}
	return name, text, kind
}

// WatchAddress calls open now, and again whenever the reader changes the page's address.
func (v *View) WatchAddress(open func()) {
	open()
	browser.OnAddress(func() {
		open()
		v.Update()
	})
}

// FollowAddress shows the page's address, now and when the reader changes it.
// An address with no scenario's keys shows home. write puts the link back into it.
func (v *View) FollowAddress(home scenario.Link, write func(edited bool)) {
	v.WatchAddress(func() {
		v.Session.Visit(home, browser.Address())
		if v.Session.Link().Option("panel") == "replay" {
			v.Stage.ShowNumbers()
		}
		browser.SetTheme(v.Session.Link().Option("theme"))
		if state := v.Session.State(); state.Notices == nil && state.Refusal == nil { // a faulty address stays, for the reader to mend
			write(false)
		}
	})
	v.onEdit = func() {
		write(true)
		browser.SetTheme(v.Session.Link().Option("theme"))
	}
}
