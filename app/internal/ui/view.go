package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/session"
	"fuser2/physics/link"
)

// view is a session on screen. Only screens hold one: what they are made of gets a scene.
type view struct {
	session  *session.Session
	id       string
	compact  bool
	editor   editor
	timeline *timeline
	panels   panels
	runner   runner

	update    func() // asks for a render from outside an event handler
	onEdit    func()
	drewEarly bool // since the last paint
	sliding   bool // the details are waiting for their turn
	turn      int
}

func newView(id, address string) *view {
	v := &view{session: session.Open(address), id: id, update: func() {}, onEdit: func() {}}
	update := func() { v.update() }
	v.editor.edit, v.editor.now, v.runner.task.update = v.edit, v.scene, update
	v.timeline = newTimeline(id, &v.session.Time, update)
	v.panels = newPanels(id, &v.session.Time, update)
	return v
}

func (v *view) scene() scene {
	return scene{State: v.session.State(), editor: &v.editor, id: v.id, compact: v.compact}
}

func (v *view) rendered() {
	v.timeline.refresh(v.session.State())
	if waiting := v.fetchRuns(); !waiting && !v.sliding {
		v.panels.rendered(v.scene())
	}
	if v.editor.focusNext != "" {
		browser.Focus(v.editor.focusNext)
		v.editor.focusNext = ""
	}
}

// edit draws the charts at once, within the event, because go-app would render
// a frame later. Further changes before the paint wait for go-app, so a burst
// cannot build a backlog.
func (v *view) edit(change func(*session.Session)) {
	change(v.session)
	v.onEdit()
	if !v.drewEarly {
		v.drewEarly = true
		browser.NextFrame(func(float64) { v.drewEarly = false })
		v.timeline.refresh(v.session.State())
	}
}

// form passes on the changes of every control inside it, by the control's name.
func (v *view) form(class string, body ...app.UI) app.UI {
	return app.Div().Class(class).OnInput(v.onInput).OnChange(v.onChange).Body(body...)
}

func (v *view) onInput(ctx app.Context, e app.Event) {
	name, text, kind := keyControl(e)
	if name != "" && kind == "range" {
		v.holdDetails()
		text = v.session.Snap(name, text)
	}
	if name != "" && (kind == "range" || kind == "text") && v.session.Try(name, text) {
		v.edit(func(*session.Session) {})
	} else {
		ctx.PreventUpdate()
	}
}

func (v *view) onChange(_ app.Context, e app.Event) {
	name, text, kind := keyControl(e)
	if kind == "range" && name != "" {
		text = v.session.Snap(name, text)
	}
	if name != "" {
		v.edit(setting(name, text))
	}
}

// keyControl gives no name for a control that is not a key's.
func keyControl(e app.Event) (name, value, kind string) {
	name, value, kind = control(e)
	return textIf(link.Lookup(name) != nil, name), value, kind
}

func control(e app.Event) (name, value, kind string) {
	target := e.Get("target")
	value, kind = target.Get("value").String(), target.Get("type").String()
	return target.Get("name").String(), textIf(kind != "select-one" || value != emptyOption, value), kind
}

// holdDetails lets the tables and tools follow a slider a few times a second.
// Laying them out in every frame would halve the charts' frame rate.
func (v *view) holdDetails() {
	const every = 120 * time.Millisecond
	if !v.sliding {
		v.sliding = true
		browser.After(every, func() {
			v.sliding = false
			v.turn++
			v.update()
		})
	}
}

// detail renders in every frame, except that it waits its turn while a slider moves.
func (v *view) detail(id string, content func(scene) app.UI) app.UI {
	if !v.sliding {
		v.turn++
	}
	return &island{ID: v.id + "-" + id, Turn: v.turn, content: func() app.UI { return content(v.scene()) }}
}
