// Package view puts a session on screen: its charts, its controls, and the way that their changes reach it.
package view

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/widget"
)

// View is a session on screen. Only screens hold one: what they are made of gets a Scene.
type View struct {
	Session  *session.Session
	ID       string
	Compact  bool
	Editor   Editor
	SiteRoot string // the address of the top of the site: "", "../" or a whole one
	Timeline *Timeline
	Stage    *Stage
	runner   runner

	AfterRender func(Scene) // lets a panel start its work, once the runs are there and no slider moves
	BeforeRuns  func()      // lets a panel stop its work, as the worker does one job at a time
	// WorkerIsTaken makes long runs wait for a job that matters more.
	WorkerIsTaken func() bool

	render    func() // asks go-app for a render
	onEdit    func()
	drewEarly bool // edit has drawn the charts since the last paint
	sliding   bool // the details are waiting for their turn
	turn      int  // the details render when it changes
}

// New opens an address. The id starts the ids of the view's elements.
func New(id, address string) *View {
	nothing := func() {}
	v := &View{Session: session.Open(address), ID: id, AfterRender: func(Scene) {}, BeforeRuns: nothing, render: nothing, onEdit: nothing}
	v.WorkerIsTaken = func() bool { return false }
	v.Editor.Edit, v.Editor.Now, v.runner.task.Update = v.edit, v.Scene, v.Update
	v.Timeline = &Timeline{time: &v.Session.Time, probe: probe{time: &v.Session.Time}}
	v.Timeline.Canvas = widget.Canvas{ID: id + "-timeline", HasStills: true, Resized: v.Update}
	v.Stage = &Stage{view: v, rate: 1}
	return v
}

// Connect waits for the first link's runs, and then gives the view a way to ask for a render.
func (v *View) Connect(render func()) {
	v.awaitRuns()
	v.render = render
	v.Timeline.refresh(v.Session.State()) // so that the charts take the place of the still ones at once
}

// Aside returns a view that shows some other link on the same page.
func (v *View) Aside(id string) *View {
	aside := New(v.ID+"-"+id, "")
	aside.render, aside.Timeline.Canvas.HasStills = v.Update, v.Timeline.Canvas.HasStills
	return aside
}

// Update asks for a render from outside an event handler.
func (v *View) Update() { v.render() }

func (v *View) Scene() Scene {
	return Scene{State: v.Session.State(), Editor: &v.Editor, ID: v.ID, Compact: v.Compact, SiteRoot: v.SiteRoot}
}

// Rendered must be called in the browser after each render.
func (v *View) Rendered() {
	v.Timeline.refresh(v.Session.State())
	v.Stage.Refresh()
	if waiting := v.fetchRuns(); !waiting && !v.sliding {
		v.AfterRender(v.Scene())
	}
	if v.Editor.FocusNext != "" {
		browser.Focus(v.Editor.FocusNext)
		v.Editor.FocusNext = ""
	}
}

// edit draws the charts at once, within the event, because go-app would render
// a frame later. Further changes before the paint wait for go-app, so a burst
// cannot build a backlog.
func (v *View) edit(change func(*session.Session)) {
	change(v.Session)
	v.onEdit()
	if !v.drewEarly {
		v.drewEarly = true
		browser.NextFrame(func(float64) { v.drewEarly = false })
		v.Timeline.refresh(v.Session.State())
		v.Stage.Refresh()
	}
}

// holdDetails lets the tables and tools follow a slider a few times a second.
// Laying them out in every frame would halve the charts' frame rate.
func (v *View) holdDetails() {
	const every = 120 * time.Millisecond
	if !v.sliding {
		v.sliding = true
		browser.After(every, func() {
			v.sliding = false
			v.turn++
			v.Update()
		})
	}
}

// Detail renders in every frame, except that it waits its turn while a slider moves.
func (v *View) Detail(id string, render func(Scene) app.UI) app.UI {
	if !v.sliding {
		v.turn++
	}
	return widget.Island(v.ID+"-"+id, v.turn, func() app.UI { return render(v.Scene()) })
}
