package widget

import (
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/uitest"
)

func TestALateCloseEventLeavesTheNextDialogOpen(t *testing.T) {
	var m Modal
	closed := uitest.Event(nil)
	m.Show(manualCopy("text"))
	m.onClose(app.Context{}, closed)
	uitest.Want(t, uitest.Render(m.Render()).Values("textarea", "value"), "text")
	m.Rendered()
	m.onClose(app.Context{}, closed)
	uitest.Want(t, uitest.Render(m.Render()).Texts("textarea"))
}

func TestADialogAfterAWideOneIsNarrow(t *testing.T) {
	var m Modal
	m.ShowWide(manualCopy(""))
	uitest.Want(t, uitest.Render(m.Render()).Texts(".wide h2"), "Copy this")
	m.Show(manualCopy(""))
	uitest.Want(t, uitest.Render(m.Render()).Texts(".wide h2"))
}
