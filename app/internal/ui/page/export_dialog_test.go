package page

import (
	"strings"
	"testing"

	"fuser2/app/internal/chart"
	"fuser2/app/internal/sketch"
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
	uitest.Want(t, ready.Texts("h3")[:1], "An image, with the settings and the link")
	uitest.Want(t, ready.Texts(".actions button"), "Save as PNG", "Save as SVG", "Copy table", "Download table", "Download trace")

	working := exportDialogAt("hops=1&panel=solve")
	uitest.Want(t, working.Values("textarea", "value"), "The panel under the charts has no result yet.")
	uitest.Want(t, working.Texts(".actions button"), "Save as PNG", "Save as SVG", "Download trace")
}

func sheetAt(address string, pictures ...string) sketch.Sheet {
	c := calculatorAt(address)
	uitest.Render(c.render())
	return c.exports().image.sheet(pictures, func(chart.Drawing) string { return "a chart" })
}

func TestAnImageHoldsThePicturesThatWereChosenUnderOneLegend(t *testing.T) {
	sheet := sheetAt("#hops=1&b.game=hl&b.name=Gordon&title=Two%20games", "speed", "stage", "height", "panel")
	uitest.Equal(t, []any{sheet.Title, len(sheet.Pictures)}, []any{"Two games", 2})
	uitest.Want(t, sheet.Pictures[0].Legend, "A: CS 1.6", "B: Gordon")
	uitest.Equal(t, sheet.Pictures[1], sketch.Picture{SVG: "a chart", Height: 345})
	uitest.Equal(t, strings.Contains(sheet.Notes[1], "Half-Life for B"), true)
}

func TestAnImageExplainsTheCapOnlyWhereThereIsOne(t *testing.T) {
	uitest.Equal(t, strings.HasSuffix(sheetAt("hops=1", "speed").Notes[0], "speed cap 300."), true)
	uitest.Equal(t, sheetAt("hops=1&cap=0", "speed").Notes[0], sheetAt("hops=1", "height").Notes[0])
}
