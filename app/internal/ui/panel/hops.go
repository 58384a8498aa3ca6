package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
)

// hopsPanel shows a table for each run. Its value is its name in a link.
type hopsPanel string

const (
	plainHops hopsPanel = "hops"
	jumpstat  hopsPanel = "jumps"
	budget    hopsPanel = "budget"
)

func (p hopsPanel) contents(s view.Scene) contents { return hopTables{p, s.Results}.contents() }

func (hopsPanel) rendered(view.Scene) {}

func (hopsPanel) closed() {}

func (p hopsPanel) render(s view.Scene) app.UI {
	tables := widget.Pure("hop-tables", hopTables{p, s.Results})
	if p != jumpstat {
		return tables
	}
	return app.Div().Body(toolSettings(s, cluster(s, "air", "strafes", "turn", "switch"), s.Skills()), tables)
}
