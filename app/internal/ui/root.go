// Package ui holds the go-app components. A view draws one session; the
// calculator, the embed and each lesson arrange its parts in their own way.
package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
)

// Screen is the content of a page.
type Screen interface {
	render() app.UI
	// views are those that it draws.
	views() []*view
	// start runs once in the browser, before the first render.
	start()
	// rendered runs in the browser after each render. It reports false if that left something for the next.
	rendered() (complete bool)
}

// root is the component at the top of every page.
type root struct {
	app.Compo
	screen Screen
	ctx    *app.Context // nil until mounted
}

// Start runs a screen in the browser, and does not return.
func Start(screen Screen) {
	r := &root{screen: screen}
	screen.start()
	for _, v := range screen.views() {
		v.awaitRuns()
		v.update = r.update
		v.timeline.refresh(v.session.State()) // so that the charts take the place of the still ones at once
	}
	app.RouteWithRegexp(".*", func() app.Composer { return r }) // the site may be under any path
	app.RunWhenOnBrowser()
}

func (r *root) update() {
	if r.ctx != nil {
		r.ctx.Update()
	}
}

func (r *root) OnMount(ctx app.Context) {
	r.ctx = &ctx
	browser.TakeTurnsWith(ctx)
	// go-app's own navigation would take over links and the Back button.
	app.Window().Set("onclick", nil)
	app.Window().Set("onpopstate", nil)
	app.Window().Set("onresize", nil)
	browser.TakeOver()
}

func (r *root) Render() app.UI {
	if r.ctx != nil {
		r.ctx.Defer(r.afterRender)
	}
	return r.screen.render()
}

func (r *root) afterRender(app.Context) {
	browser.AfterRender()
	for _, v := range r.screen.views() {
		v.rendered()
	}
	if r.screen.rendered() {
		browser.Ready()
	} else {
		r.update()
	}
}
