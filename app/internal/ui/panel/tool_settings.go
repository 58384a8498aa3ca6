package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
)

// toolSettings holds the controls of a panel, which an embed leaves out.
func toolSettings(s view.Scene, clusters ...app.UI) app.UI {
	return app.Div().Class("tool-settings").Hidden(s.Compact).Body(clusters...)
}

// cluster is controls that belong together: options, or settings repeated beside the tool that they matter most to.
func cluster(s view.Scene, names ...string) app.HTMLDiv {
	return app.Div().Class("cluster").Body(widget.Each(names, func(_ int, name string) app.UI {
		place := "option"
		if link.IsParam(name) {
			place = "tool"
		}
		f := s.Field(place, name)
		return widget.Pure(f.ID, f)
	})...)
}
