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
		return app.Div().Class("scroller").TabIndex(0).Role("group").Aria("label", t.Title).Body(app.Raw(tableHTML(&t)))
	})...)
}

func tableHTML(t *sheet.Table) string {
	var out strings.Builder
	cell := func(tag, attributes string, column sheet.Column, text, small string) {
		out.WriteString("<" + tag + attributes + textIf(column.Words, ` class="words"`) + ">" + html.EscapeString(text))
		if small != "" {
			out.WriteString(" <small>" + html.EscapeString(small) + "</small>")
		}
		out.WriteString("</" + tag + ">")
	}
	out.WriteString("<table><caption>" + html.EscapeString(t.Title) + "</caption><thead><tr>")
	for _, column := range t.Columns {
		cell("th", ` scope="col"`, column, column.Label, column.Unit)
	}
	out.WriteString("</tr></thead><tbody>")
	for _, row := range t.Rows {
		out.WriteString("<tr>")
		cell("th", ` scope="row"`, t.Columns[0], row[0].Text, "")
		for i := 1; i < len(row); i++ {
			cell("td", "", t.Columns[i], row[i].Text, row[i].Difference)
		}
		out.WriteString("</tr>")
	}
	return out.String() + "</tbody></table>"
}
