// Package panel holds what is shown under the charts: the tables and the tools, one at a time.
package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/table"
)

// panel is one of the things that can be shown under the charts. Its scene always has runs.
type panel interface {
	render(view.Scene) app.UI
	// contents are what it exports; they have no tables while it is still working.
	contents(view.Scene) contents
	// rendered runs in the browser after each render while it is open.
	rendered(view.Scene)
	// closed stops whatever it has running.
	closed()
}

type contents struct {
	tables   []table.Table
	findings []string
}

// subject names the edited scenario in the title of a table, if there are several.
func subject(s view.Scene) string {
	return table.Subject(s.Runs, s.Link.Edited())
}

// pictured is a panel with a chart of its own. names are those of its lines.
type pictured interface {
	picture(view.Scene) (p widget.Picture, names []string)
}
