package ui

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/chart"
	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/physics/table"
)

// view is a session on screen.
type view struct {
	*session.Session
	id      string // starts the ids of its elements
	compact bool   // in an embed, tools show their results but not their settings

	timeline *timeline
	panels   map[string]panel
	open     panel // nil for none

	update    func() // asks for a render from outside an event handler
	onEdit    func()
	drewEarly bool // since the last paint
	sliding   bool // the details are waiting for their turn
	shown     bool // it has been rendered in the browser

	detailsDue   int
	idleRevision string
	idle         map[string]string
}

func newView(id, address string) *view {
	v := &view{Session: session.Open(address), id: id, update: func() {}, onEdit: func() {}}
	v.timeline = newTimeline(v, chart.AllQuantities)
	v.panels = newPanels(v)
	return v
}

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

func (v *view) onChange(_ app.Context, e app.Event) {
	if key, text, _ := control(e); key != "" {
		v.edit(func() { v.Set(key, text) })
	}
}

func control(e app.Event) (name, value, kind string) {
	target := e.Get("target")
	return target.Get("name").String(), target.Get("value").String(), target.Get("type").String()
}

func (v *view) rendered() {
	v.timeline.canvas.refresh()
	if v.open != nil && v.Results() != nil && !v.sliding {
		v.open.rendered()
	}
	if !v.shown {
		v.shown = true
		v.update()
	}
}

// stamp differs whenever the results or the choice of scenario do.
func (v *view) stamp() string {
	return strconv.Itoa(v.Revision) + v.Link().Option("edit")
}

// whyIdle tells why a key has no effect, or returns "".
func (v *view) whyIdle(key string) string {
	if stamp := v.stamp(); stamp != v.idleRevision {
		v.idleRevision, v.idle = stamp, story.IdleKeys(v.Results(), v.Link().Edited())
	}
	return v.idle[key]
}

// names are "A: standup", "B: normal".
func (v *view) names() []string {
	names := table.Contrast(v.Scenarios())
	for i := range names {
		names[i] = table.Letter(i) + ": " + names[i]
	}
	return names
}
