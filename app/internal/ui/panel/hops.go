package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

// hopsPanel shows a table for each run. Its value is its name in a link.
type hopsPanel string

const (
	plainHops hopsPanel = "hops"
	budget    hopsPanel = "budget"
)

func (p hopsPanel) contents(s view.Scene) Contents { return hopTables{p, s.Results}.contents() }

func (hopsPanel) rendered(view.Scene) {}

func (hopsPanel) closed() {}

func (p hopsPanel) render(s view.Scene) app.UI {
	return widget.Pure("hop-tables", hopTables{p, s.Results})
}

// hopTables are the tables and findings of one kind of hopsPanel.
type hopTables struct {
	kind hopsPanel
	*session.Results
}

func (h hopTables) contents() Contents {
	if h.kind == budget {
		return Contents{Tables: table.BudgetsOf(h.Runs), Findings: story.Budgets(h.Studies)}
	}
	return Contents{Tables: table.HopsAndJumps(h.Studies), Findings: story.Timings(h.Studies)}
}

func (h hopTables) Render() app.UI {
	c := h.contents()
	parts := []app.UI{widget.Bullets("findings", c.Findings), widget.Tables(c.Tables).Render()}
	if h.kind == plainHops { // its findings are asides, so they follow the table
		parts[0], parts[1] = parts[1], parts[0]
	}
	help := words.Paragraph(words.Say("ui.help."+string(h.kind)), widget.TextIf(len(h.Runs) > 1, words.Say("ui.differences")))
	return app.Div().Class("stacked").Body(append(parts, widget.Help(help))...)
}
