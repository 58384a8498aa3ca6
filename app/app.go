// Package app is the calculator's front end. It exists for this project's own
// programs: Run is the page in the browser, and Pages is the same pages at
// build time.
package app

import (
	"fuser2/app/internal/browser"
	"fuser2/app/internal/ui/page"
)

// The programs that a page can ask for, in the data-program of its root element.
const (
	calculator = "calculator"
	jump       = "jump" // also its data-wasm
	embed      = "embed"
	learn      = "learn"
	demo       = "demo" // also the data-wasm of its embed
)

// Run brings the page that loaded it to life, and does not return.
func Run() {
	switch browser.PageData("program") {
	case embed:
		page.Start(page.Embed())
	case learn:
		page.Start(page.Learn())
	default:
		page.Start(page.Calculator(browser.PageData("home"), browser.PageData("root")))
	}
}

// RunJump is Run for the pages of "Can this jump be made?", which read maps, and so are a program of their own.
func RunJump() { page.Start(page.Jump(browser.PageData("home"), browser.PageData("root"))) }

// RunDemo is Run for the pages that open a demo or a clip, which are a program of their own.
func RunDemo() {
	if browser.PageData("program") == embed {
		page.Start(page.ClipEmbed())
	}
	page.Start(page.DemoPage())
}
