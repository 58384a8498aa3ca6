// Package browser is the Go side of the TypeScript glue in web/src, which the
// loader puts at window.fuser2. Nothing here may be called outside a browser.
package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func glue() app.Value { return app.Window().Get("fuser2") }

// inTurn runs a callback: at once, until TakeTurnsWith.
var inTurn = func(f func()) { f() }

// TakeTurnsWith has all later callbacks run on go-app's goroutine. On their own, a
// garbage collection could stop one halfway, and let a render see what it has half done.
func TakeTurnsWith(root app.Context) {
	inTurn = func(f func()) {
		root.Dispatch(func(ctx app.Context) {
			ctx.PreventUpdate()
			f()
		})
	}
}

// callback is never released: use it for listeners that last as long as the page.
func callback(f func(args []app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		inTurn(func() { f(args) })
		return nil
	})
}

// PageData returns a data attribute of the document's root element.
func PageData(name string) string {
	return app.Window().Get("document").Get("documentElement").Get("dataset").Get(name).String()
}

// LanguageSwitch is the HTML of the prebuilt page's links to its other languages. An embed has none.
func LanguageSwitch() string { return glue().Call("languageSwitch").String() }

// TakeOver ends the first look, and passes on what the reader did to the page that has just been replaced.
func TakeOver() { glue().Call("takeOver") }

// HeightOf is that of the first element that a selector finds, or 0.
func HeightOf(selector string) int { return glue().Call("heightOf", selector).Int() }

// Ready tells the loader that the page is live.
func Ready() { glue().Call("ready") }

// AfterRender gives each control the value of its data-value or data-checked, and settles the layout.
func AfterRender() { glue().Call("afterRender") }

// SetTitle names the browser's tab.
func SetTitle(title string) { app.Window().Get("document").Set("title", title) }

// SetTheme takes "auto", "light" or "dark".
func SetTheme(theme string) { glue().Call("setTheme", theme) }

// Address is the query and the fragment of the page's address.
func Address() string {
	location := app.Window().Get("location")
	return location.Get("search").String() + location.Get("hash").String()
}

// Place is what an address has before its fragment.
type Place string

// Where the browser allows no other path, TopPage means ThisPage.
const (
	ThisPage Place = "this" // as it was loaded
	TopPage  Place = "top"  // the calculator, at the top of the site
)

// SetAddress writes an address. If it is undoable, each gesture is one step of the history.
func SetAddress(place Place, fragment string, undoable bool) {
	glue().Call("setAddress", string(place), fragment, undoable)
}

// OnAddress calls f when the reader edits the address or goes back or forward.
func OnAddress(f func()) {
	glue().Call("onAddress", callback(func([]app.Value) { f() }))
}

// SiteURL is the whole address of a page of the site, in this page's language. The empty page is the calculator.
func SiteURL(page string) string { return glue().Call("siteURL", page).String() }

// Copy puts text on the clipboard, and tells later whether that worked.
func Copy(text string, done func(copied bool)) {
	glue().Call("copy", text).Call("then", once(func(args []app.Value) { done(args[0].Bool()) }))
}

// ShowDialog opens the <dialog> with an id, if it is not open yet.
func ShowDialog(id string) { glue().Call("showDialog", id) }

// Focus moves the keyboard's focus to the first element that a selector finds.
func Focus(selector string) { glue().Call("focus", selector) }

// Reveal brings the first element that a selector finds up from the bottom of the screen.
func Reveal(selector string) { glue().Call("reveal", selector) }

// ScrollTo brings the top of the first element that a selector finds to the top of the screen.
func ScrollTo(selector string) { glue().Call("scrollToTop", selector) }

// SetStyle changes an element outside a render, if it is there.
func SetStyle(selector, property, value string) {
	if element := app.Window().Get("document").Call("querySelector", selector); element.Truthy() {
		element.Get("style").Call("setProperty", property, value)
	}
}

// Preview loads an address into the <iframe> with an id, outside the history.
func Preview(id, address string) { glue().Call("preview", id, address) }

// OnPreview listens to the preview: how tall it wants to be, and its link after each edit in it.
func OnPreview(height func(pixels int), edited func(fragment string)) {
	glue().Call("onPreview",
		callback(func(args []app.Value) { height(args[0].Int()) }), callback(func(args []app.Value) { edited(args[0].String()) }))
}

// TellDialog passes an embed's link to the dialog, if it is that dialog's preview.
func TellDialog(fragment string) { glue().Call("tellDialog", fragment) }

// NextFrame calls f before the next paint, with the time in ms.
func NextFrame(f func(nowMs float64)) {
	app.Window().Call("requestAnimationFrame", once(func(args []app.Value) { f(args[0].Float()) }))
}

// After calls f in a task of its own, and in turn with renders. Go's timers do neither.
func After(delay time.Duration, f func()) {
	app.Window().Call("setTimeout", once(func([]app.Value) { f() }), delay.Milliseconds())
}

func once(f func(args []app.Value)) (call app.Func) {
	call = callback(func(args []app.Value) {
		call.Release()
		f(args)
	})
	return call
}
