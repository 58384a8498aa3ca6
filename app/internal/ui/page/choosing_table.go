package page

import (
	"html"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/widget"
	"fuser2/physics/table"
)

// choosingTable starts each row with a button, which label describes by the row's first cell.
func choosingTable(t table.Table, chosen int, label func(name string) string) app.UI {
	return app.Div().Class("scroller jumps").Body(app.Raw(widget.TableHTML(&t, func(row int, name string) string {
		return `<button type="button" aria-pressed="` + strconv.FormatBool(row == chosen) + `" aria-label="` +
			html.EscapeString(label(name)) +
			`">` + html.EscapeString(name) + "</button>"
	})))
}

// clickedRow takes a click anywhere around such a table.
func clickedRow(e app.Event) (index int, clicked bool) {
	if row := e.Get("target").Call("closest", "tbody tr"); row.Truthy() {
		return row.Get("sectionRowIndex").Int(), true
	}
	return 0, false
}
