package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
)

// filePicker is a button that opens the browser's own dialog.
func filePicker(label string, take func([]browser.File)) app.UI {
	input := app.Input().Type("file").Multiple(true).OnChange(func(_ app.Context, e app.Event) {
		take(browser.Files(e.Get("target").Get("files")))
		e.Get("target").Set("value", "") // so that the same file can be picked again
	})
	return app.Label().Class("pick").Body(input, app.Span().Text(label))
}
