package ui

import (
	"html"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/internal/sheet"
)

// tableList writes each table as one piece of HTML: a thousand cells as
// go-app elements would take longer than the charts.
type tableList []sheet.Table

func (tables tableList) render() app.UI {
	return app.Div().Class("tables").Body(each(tables, func(_ int, t sheet.Table) app.UI {
		return app.Div().Class("scroller").TabIndex(0).Role("group").Aria("label", t.Title).Body(app.Raw(tableHTML(&t, nil)))
	})...)
}

// tableHTML passes the escaped name of each row through dress, unless that is nil.
func tableHTML(t *sheet.Table, dress func(row int, name string) string) string {
	var out strings.Builder
	cell := func(tag, attributes string, column sheet.Column, content, small string) {
		out.WriteString("<" + tag + attributes + textIf(column.Words, ` class="words"`) + ">" + content)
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
		if dress != nil {
			name = dress(n, name)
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
