package widget

import (
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/uitest"
)

func TestOfTwoButtonsWithOneLabelOnlyThatWhichCopiedSaysSo(t *testing.T) {
	c := Clipboard{copied: "second"}
	both := app.Div().Body(c.Button("first", "Copy", nil), c.Button("second", "Copy", nil))
	uitest.Want(t, uitest.Render(both).Texts("button"), "Copy", "Copied")
}
