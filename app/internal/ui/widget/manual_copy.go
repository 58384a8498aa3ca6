package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/physics/words"
)

// manualCopy is the dialog that shows a text to copy by hand.
type manualCopy string

func (manualCopy) Title() string { return words.Say("ui.copy.title") }

func (text manualCopy) Content() app.UI {
	return app.Div().Body(
		app.P().Text(words.Say("ui.copy.help")),
		CodeBox(words.Say("ui.copy.text"), string(text), 4))
}
