package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Toggle is a radio button or a checkbox with its label.
func Toggle(kind, name, value, label string, checked bool) app.UI {
	input := app.Input().Type(kind).Name(name).Value(value).DataSet("checked", checked).Checked(app.IsServer && checked)
	return app.Label().Body(input, app.Span().Text(label))
}
