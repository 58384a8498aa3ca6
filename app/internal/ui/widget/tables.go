package widget

import (
	"html"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

// Tables writes each table as one piece of HTML: a thousand cells as
// go-app elements would take longer than the charts.
type Tables []table.Table

func (tables Tables) Render() app.UI {
	const mostRows = 120 // of all the tables: a browser may take 100 ms to lay out 200
	rows := 0
	for i := range tables {
		rows += len(tables[i].Rows)
	}
	return app.Div().Class("tables").Body(Each(tables, func(_ int, t table.Table) app.UI {
		return &foldingTable{Table: t, Folds: rows > mostRows}
	})...)
}

// TableHTML writes a table. rowHead, unless it is nil, turns each row's name into HTML.
func TableHTML(t *table.Table, rowHead func(row int, name string) string) string {
	var out strings.Builder
	cell := func(tag, attributes string, column table.Column, inner, small string) {
		out.WriteString("<" + tag + attributes + TextIf(column.Words, ` class="words"`) + ">" + inner)
		if small != "" {
			out.WriteString(" <small>" + html.EscapeString(small) + "</small>")
		}
		out.WriteString("</" + tag + ">")
	}
	out.WriteString("<table><caption>" + html.EscapeString(t.Title) + "</caption><thead><tr>")
	for _, column := range t.Columns {
		cell("th", ` scope="col"`, column, content.Glossed(column.Label), column.Unit)
	}
	out.WriteString("</tr></thead><tbody>")
	for n, row := range t.Rows {
		name := html.EscapeString(row[0].Text)
		if rowHead != nil {
			name = rowHead(n, row[0].Text)
		}
		out.WriteString("<tr>")
		cell("th", ` scope="row"`, t.Columns[0], name, "")
		for i := 1; i < len(row); i++ {
			cell("td", "", t.Columns[i], html.EscapeString(row[i].Text), row[i].Difference)
		}
		out.WriteString("</tr>")
	}
	return out.String() + "</tbody></table>"
}

// foldingTable shows only its first rows and its last, if it folds, until the reader asks for the rest.
type foldingTable struct {
	app.Compo
	Table table.Table
	Folds bool
	open  bool
}

func (f *foldingTable) Render() app.UI {
	const first = 6
	wraps := len(f.Table.Columns) > 5 && len(f.Table.Columns) < 20 // fewer fit a phone as they are, and more are a sweep's
	t, count := f.Table, len(f.Table.Rows)
	folds := f.Folds && count > 2*first
	label := words.Say("ui.rows.fewer")
	if folds && !f.open {
		gap := make([]table.Cell, len(t.Columns))
		gap[0].Text, label = "…", words.Say("ui.rows.all", "rows", count)
		t.Rows = append(t.Rows[:first:first], gap, t.Rows[count-1])
	}
	return app.Div().Body(
		app.Div().Class("scroller", TextIf(wraps, "wraps")).TabIndex(0).Role("group").Aria("label",
			t.Title).Body(app.Raw(TableHTML(&t, nil))),
		Button("fold", label, func() { f.open = !f.open }).Hidden(!folds))
}
