package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/physics/table"
	"fuser2/physics/words"
)

// foldingTable shows only its first rows and its last, if it folds, until the reader asks for the rest.
type foldingTable struct {
	app.Compo
	Table table.Table
	Folds bool
	open  bool
}

func (f *foldingTable) Render() app.UI {
	const first = 6
	t, count := f.Table, len(f.Table.Rows)
	folds := f.Folds && count > 2*first
	label := words.Say("ui.rows.fewer")
	if folds && !f.open {
		gap := make([]table.Cell, len(t.Columns))
		gap[0].Text, label = "…", words.Say("ui.rows.all", "rows", count)
		t.Rows = append(t.Rows[:first:first], gap, t.Rows[count-1])
	}
	return app.Div().Body(
		app.Div().Class("scroller").TabIndex(0).Role("group").Aria("label", t.Title).Body(app.Raw(TableHTML(&t, nil))),
		Button("fold", label, func() { f.open = !f.open }).Hidden(!folds))
}
