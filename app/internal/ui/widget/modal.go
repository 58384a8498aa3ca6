package widget

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/physics/words"
)

const dialogID = "dialog"

// Dialog is something to show in the modal.
type Dialog interface {
	Title() string
	Content() app.UI
}

// Modal is the page's one <dialog>. The browser closes it at once but says so
// later, and a render or the next dialog may come in between.
type Modal struct {
	Showing Dialog // nil once it is known to be closed
	wide    bool
	opening bool // the next render opens it
	shows   int  // tells one dialog from the next, so that none keeps another's handlers
}

// Show opens a dialog at the next render.
func (m *Modal) Show(d Dialog) {
	m.Showing, m.wide, m.opening = d, false, true
	m.shows++
}

// ShowWide is Show for a dialog of two columns.
func (m *Modal) ShowWide(d Dialog) {
	m.Show(d)
	m.wide = true
}

// Rendered must be called in the browser after each render.
func (m *Modal) Rendered() {
	if m.opening {
		m.opening = false
		browser.ShowDialog(dialogID)
	}
}

func (m *Modal) onClose(_ app.Context, e app.Event) {
	if !m.opening && !e.Get("target").Get("open").Bool() {
		m.Showing = nil
	}
}

func (m *Modal) Render() app.UI {
	element := app.Dialog().ID(dialogID).Aria("labelledby", "dialog-title").On("close", m.onClose)
	if m.Showing == nil {
		return element
	}
	return element.Class(TextIf(m.wide, "wide")).Body(
		app.Form().Method("dialog").Class("dialog-head").Body(
			app.H2().ID("dialog-title").Text(m.Showing.Title()), app.Button().Text(words.Say("ui.close"))),
		Keyed(strconv.Itoa(m.shows), m.Showing.Content))
}
