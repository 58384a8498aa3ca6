package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

// tablePanel shows a table for each scenario.
type tablePanel struct {
	*view
	id       string
	tablesOf func([]scenario.Result) []table.Table
	summary  func(*scenario.Result) string // may be nil
}

func (p *tablePanel) tables() []table.Table { return p.tablesOf(p.Results()) }
func (p *tablePanel) rendered()             {}
func (p *tablePanel) closed()               {}

func (p *tablePanel) render() app.UI {
	return memo(p.id, p.stamp(), func() app.UI {
		var summaries []string
		for i, results := 0, p.Results(); i < len(results) && p.summary != nil; i++ {
			summaries = append(summaries, textIf(len(results) > 1, table.Letter(i)+": ")+p.summary(&results[i]))
		}
		return app.Div().Body(
			bullets("findings", summaries),
			renderTables(p.tables()),
			app.P().Class("help").Hidden(len(p.Results()) == 1).Text("Small figures are differences from A."))
	})
}
