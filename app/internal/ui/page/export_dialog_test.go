package page

import (
	"testing"

	"fuser2/app/internal/ui/uitest"
)

func exportDialogAt(address string) *uitest.Element {
	c := calculatorAt(address)
	uitest.Render(c.render())
	c.openExport()
	return uitest.Render(c.modal.Render())
}

func TestTheExportDialogOffersWhatThereIs(t *testing.T) {
	ready := exportDialogAt("hops=1")
	uitest.Want(t, ready.Texts("h3")[:1], "Images, with the settings and the link")
	uitest.Want(t, ready.Texts(".actions button"), "Charts as PNG", "Charts as SVG", "Copy table", "Download table", "Download trace")

	working := exportDialogAt("hops=1&panel=solve")
	uitest.Want(t, working.Values("textarea", "value"), "The panel under the charts has no result yet.")
	uitest.Want(t, working.Texts(".actions button"), "Charts as PNG", "Charts as SVG", "Download trace")
}

func TestAnImageExplainsTheCapOnlyWhereThereIsOne(t *testing.T) {
	const key = "Triangles are jumps, thick stretches are ground frames, and halos are ducked stretches."
	uitest.Equal(t, chartsImage(calculatorAt("hops=1").View, true).about, key+" Grey line: speed cap 300.")
	uitest.Equal(t, chartsImage(calculatorAt("hops=1&cap=0").View, true).about, key)
}
