package ui

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
)

// edit makes a change to the link. The charts are drawn at once, within the
// event, because go-app would render a frame later. Further changes before the
// paint wait for go-app, so a burst cannot build a backlog.
func (v *view) edit(change func()) {
	change()
	v.onEdit()
	if !v.drewEarly {
		v.drewEarly = true
		browser.NextFrame(func(float64) { v.drewEarly = false })
		v.timeline.canvas.refresh()
	}
}

func (v *view) editButton(label string, change func(), scope ...any) app.HTMLButton {
	return button(label, func() { v.edit(change) }, scope...)
}

// form passes on the changes of every control inside it, by the control's name.
func (v *view) form(class string, body ...app.UI) app.UI {
	return app.Div().Class(class).OnInput(v.onInput).OnChange(v.onChange).Body(body...)
}

func (v *view) onInput(ctx app.Context, e app.Event) {
	key, text, kind := control(e)
	typing := kind == "number" || kind == "text"
	if key == "" || kind != "range" && (!typing || text == "" || !v.Allows(key, text)) {
		ctx.PreventUpdate() // half-typed text is not yet a mistake
		return
	}
	if kind == "range" {
		v.holdDetails()
	}
	v.edit(func() { v.Set(key, text) })
}

func (v *view) onChange(_ app.Context, e app.Event) {
	if key, text, _ := control(e); key != "" {
		v.edit(func() { v.Set(key, text) })
	}
}

func control(e app.Event) (name, value, kind string) {
	target := e.Get("target")
	return target.Get("name").String(), target.Get("value").String(), target.Get("type").String()
}

// holdDetails lets the tables and tools follow a slider a few times a second.
// Laying them out in every frame would halve the charts' frame rate.
func (v *view) holdDetails() {
	const every = 120 * time.Millisecond
	if !v.sliding {
		v.sliding = true
		time.AfterFunc(every, func() {
			v.sliding = false
			v.detailsDue++
			v.update()
		})
	}
}

// detail renders in every frame, except that it waits its turn while a slider moves.
func (v *view) detail(id string, build func() app.UI) app.UI {
	if !v.sliding {
		v.detailsDue++
	}
	return memo(v.id+"-"+id, strconv.Itoa(v.detailsDue), build)
}
