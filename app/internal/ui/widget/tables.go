package widget

import (
	"html"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/physics/table"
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
	cell := func(tag, attributes string, column table.Column, content, small string) {
		out.WriteString("<" + tag + attributes + TextIf(column.Words, ` class="words"`) + ">" + content)
		if small != "" {
			out.WriteString(" <small>" + html.EscapeString(small) + "</small>")
		}
		out.WriteString("</" + tag + ">")
	}
	out.WriteString("<table><caption>" + html.EscapeString(t.Title) + "</caption><thead><tr>")
	for _, column := range t.Columns {
		cell("th", ` scope="col"`, column, html.EscapeString(column.Label), column.Unit)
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
