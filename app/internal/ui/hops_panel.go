package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/internal/report"
	"fuser2/internal/run"
	"fuser2/internal/sheet"
	"fuser2/internal/story"
)

const (
	hopsHelp   = "Height is how far the body rose. The chart shows the feet, which a duck in the air lifts 18 units more."
	budgetHelp = "A row sums a hop and the ground frames after it, so a long stay on the ground gives large gains and losses. " +
		"A double duck's row starts a frame before its lift, with the ground frame in which duck is pressed."
	differencesHelp = " Small figures are differences from A: first jump against first jump, and double ducks against double ducks."
)

// hopsPanel shows a table for each run: its hops, or where their speed went.
type hopsPanel struct{ budget bool }

func (p hopsPanel) tables(s scene) []sheet.Table { return hopTables{p, s.Results}.tables() }
func (p hopsPanel) render(s scene) app.UI        { return pure("hop-tables", hopTables{p, s.Results}) }
func (hopsPanel) rendered(scene)                 {}
func (hopsPanel) closed()                        {}

type hopTables struct {
	kind hopsPanel
	*session.Results
}

func (h hopTables) tables() []sheet.Table {
	if h.kind.budget {
		return report.Budgets(h.Runs)
	}
	return report.Hops(h.Runs)
}

func (h hopTables) render() app.UI {
	var summaries []string
	help := hopsHelp
	for i := 0; h.kind.budget && i < len(h.Runs); i++ {
		help, summaries = budgetHelp, append(summaries, textIf(len(h.Runs) > 1, run.Letter(i)+": ")+story.Budget(&h.Runs[i]))
	}
	return app.Div().Body(
		bullets("findings", summaries),
		tableList(h.tables()).render(),
		app.P().Class("help").Text(help+textIf(len(h.Runs) > 1, differencesHelp)))
}
