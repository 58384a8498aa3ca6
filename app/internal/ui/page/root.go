// Package page holds the screens of the site, and what opens over them. Start runs a screen, and Prerender writes it at build time.
package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/ui/view"
)

// Screen is the content of a page.
type Screen interface {
	render() app.UI
	// views are those that it draws.
	views() []*view.View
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
	languageSwitch = browser.LanguageSwitch()
	screen.start()
	for _, v := range screen.views() {
		v.Connect(r.update)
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
		v.Rendered()
	}
	if r.screen.rendered() {
		browser.Ready()
	} else {
		r.update()
	}
}
