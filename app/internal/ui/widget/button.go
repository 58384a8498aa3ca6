package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/physics/words"
)

// Button calls act. go-app keeps an element's handler until its scope changes, so the id
// must tell this button from any other that may take its place, and name whatever act captures.
func Button(id, label string, act func()) app.HTMLButton {
	return app.Button().Type("button").Text(label).OnClick(func(app.Context, app.Event) { act() }, app.EventScope(id))
}

// SingleButton acts once for a double click, whose second half would add or remove something else.
func SingleButton(id, label string, act func()) app.HTMLButton {
	return app.Button().Type("button").Text(label).OnClick(func(_ app.Context, e app.Event) {
		if e.Get("detail").Int() < 2 {
			act()
		}
	}, app.EventScope(id))
}

// Pager is a button that turns to the next page, if there are several.
func Pager(id, label string, turn func()) app.UI {
	return Button(id, label, turn).Title(words.Say("ui.next")).Hidden(label == "")
}
