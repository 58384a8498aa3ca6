package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// CodeBox shows text that selects itself, to copy by hand.
func CodeBox(label, text string, rows int) app.UI {
	return app.Textarea().Class("code").ReadOnly(true).Rows(rows).Aria("label", label).Text(text).
		OnFocus(func(_ app.Context, e app.Event) { e.Get("target").Call("select") })
}
