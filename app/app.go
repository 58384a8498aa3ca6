// Package app is the calculator's front end. It exists for this project's own
// programs: Run is the page in the browser, and Pages is the same pages at
// build time.
package app

import (
	"fuser2/app/internal/browser"
	"fuser2/app/internal/ui"
)

// The programs that a page can ask for, in the data-program of its root element.
const (
	calculator = "calculator"
	embed      = "embed"
	learn      = "learn"
	demo       = "demo" // also the data-wasm of its embed
)

// Run brings the page that loaded it to life, and does not return.
func Run() {
	switch browser.PageData("program") {
	case embed:
		ui.Start(ui.Embed())
	case learn:
		ui.Start(ui.Learn())
	default:
		ui.Start(ui.Calculator(browser.PageData("home"), browser.PageData("root")))
	}
}

// RunDemo is Run for the pages that open a demo or a clip, which are a program of their own.
func RunDemo() {
	if browser.PageData("program") == embed {
		ui.Start(ui.ClipEmbed())
	}
	ui.Start(ui.DemoPage())
}
