package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/widget"
)

// settingGroup is the controls under one heading.
type settingGroup struct {
	name, title string
	changed     int
	fields      []widget.Field
	hops        hopEditor
	skills      skillPicker
}

func (g settingGroup) Render() app.UI {
	return app.Div().Class("group").Body(widget.Each(g.fields, func(_ int, f widget.Field) app.UI {
		switch f.Name {
		case "pattern":
			return f.With(g.hops.render())
		case "air":
			return f.With(g.skills.Render())
		case "maxspeed":
			return f.With(weaponPicker(f))
		default:
			return f.Render()
		}
	})...)
}
