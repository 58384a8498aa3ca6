package ui

import (
	"strconv"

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
