package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Button calls act. go-app keeps a handler until its scope changes, so the
// label and the scope together must identify whatever act captures.
func Button(label string, act func(), scope ...any) app.HTMLButton {
	return app.Button().Type("button").Text(label).
		OnClick(func(app.Context, app.Event) { act() }, app.EventScope(append(scope, label)...))
}

// SingleButton acts once for a double click, whose second half would add or remove something else.
func SingleButton(label string, act func()) app.HTMLButton {
	return app.Button().Type("button").Text(label).OnClick(func(_ app.Context, e app.Event) {
		if e.Get("detail").Int() < 2 {
			act()
		}
	}, app.EventScope(label))
}

// Pager is a button that turns to the next page, if there are several.
func Pager(label string, turn func()) app.UI {
	return Button(label, turn).Title("Show the next").Hidden(label == "")
}
