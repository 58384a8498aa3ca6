package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/run"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

// hopTables are the tables and findings of one kind of hopsPanel.
type hopTables struct {
	kind hopsPanel
	*session.Results
}

func (h hopTables) contents() (c contents) {
	switch h.kind {
	case jumpstat:
		c.tables = table.Jumpstats(h.Studies)
	case budget:
		c.tables = table.BudgetsOf(h.Runs)
		for i := range h.Runs {
			lead := widget.TextIf(len(h.Runs) > 1, words.Say("ui.lead", "letter", run.Letter(i)))
			c.findings = append(c.findings, words.Paragraph(lead, story.Budget(&h.Runs[i])))
		}
	default:
		c = contents{table.HopsOf(h.Runs), story.Timings(h.Studies)}
	}
	return c
}

func (h hopTables) Render() app.UI {
	c := h.contents()
	parts := []app.UI{widget.Bullets("findings", c.findings), widget.Tables(c.tables).Render()}
	if h.kind == plainHops { // they are asides to its table
		parts[0], parts[1] = parts[1], parts[0]
	}
	help := words.Paragraph(words.Say("ui.help."+string(h.kind)), widget.TextIf(len(h.Runs) > 1, words.Say("ui.differences")))
	return app.Div().Class("stacked").Body(append(parts, app.P().Class("help").Text(help))...)
}
