// Command bare is the Go half of web/src/bench/bare.ts.
package main

import "github.com/maxence-charriere/go-app/v10/pkg/app"

type page struct{ app.Compo }

func (p *page) Render() app.UI      { return app.Div().Style("height", "500px") }
func (p *page) OnMount(app.Context) { app.Window().Call("drawChart", p.JSValue()) }

func main() {
	app.RouteWithRegexp(".*", func() app.Composer { return &page{} })
	app.RunWhenOnBrowser()
}
