package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
)

const dialogID = "dialog"

// dialog is something to show in the modal.
type dialog interface {
	title() string
	content() app.UI
}

// modal is the page's one <dialog>. The browser closes it at once but says so
// later, and a render or the next dialog may come in between.
type modal struct {
	showing dialog // nil once it is known to be closed
	opening bool   // the next render opens it
	shows   int    // tells one dialog from the next, so that none keeps another's handlers
}

func (m *modal) show(d dialog) {
	m.showing, m.opening = d, true
	m.shows++
}

func (m *modal) rendered() {
	if m.opening {
		m.opening = false
		browser.ShowDialog(dialogID)
	}
}

func (m *modal) onClose(_ app.Context, e app.Event) {
	if !m.opening && !e.Get("target").Get("open").Bool() {
		m.showing = nil
	}
}

func (m *modal) render() app.UI {
	element := app.Dialog().ID(dialogID).Aria("labelledby", "dialog-title").On("close", m.onClose)
	if m.showing == nil {
		return element
	}
	_, wide := m.showing.(*embedDialog)
	return element.Class(textIf(wide, "wide")).Body(
		app.Form().Method("dialog").Class("dialog-head").Body(
			app.H2().ID("dialog-title").Text(m.showing.title()), app.Button().Text("Close")),
		&keyed{ID: strconv.Itoa(m.shows), Content: m.showing.content})
}
