package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

const (
	hopsHelp   = "Height is how far the body rose. The chart shows the feet, which a duck lifts 18 units more."
	budgetHelp = "Each part is summed over a hop and the ground frames after it, so a long stay on the ground gives large gains and losses."
)

// tablePanel shows a table for each scenario.
type tablePanel struct {
	*view
	id, help string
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
			app.P().Class("help").Text(p.help+textIf(len(p.Results()) > 1, " Small figures are differences from A.")))
	})
}
