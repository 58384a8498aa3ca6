package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
)

// Form passes on the changes of every control inside it, by the control's name.
func (v *View) Form(class string, body ...app.UI) app.UI {
	return app.Div().Class(class).OnInput(v.onInput).OnChange(v.onChange).Body(body...)
}

func (v *View) onInput(ctx app.Context, e app.Event) {
	name, text, kind := keyControl(e)
	if name != "" && kind == "range" {
		v.holdDetails()
		text = v.Session.Snap(name, text)
	}
	if name != "" && (kind == "range" || kind == "text") && v.Session.Try(name, text) {
		v.edit(func(*session.Session) {})
	} else {
		ctx.PreventUpdate()
	}
}

func (v *View) onChange(_ app.Context, e app.Event) {
	name, text, kind := keyControl(e)
	if kind == "range" && name != "" {
		text = v.Session.Snap(name, text)
	}
	if name != "" {
		v.edit(Setting(name, text))
	}
}

// keyControl gives no name for a control that is not a key's.
func keyControl(e app.Event) (name, value, kind string) {
	name, value, kind = widget.Control(e)
	return widget.TextIf(link.Lookup(name) != nil, name), value, kind
}
