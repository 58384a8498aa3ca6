package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

type manualCopy string

func (manualCopy) Title() string { return "Copy this" }

func (text manualCopy) Content() app.UI {
	return app.Div().Body(
		app.P().Text("The browser keeps this page away from the clipboard. Select the text and copy it."),
		CodeBox("Text to copy", string(text), 4))
}
