package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
)

// clipboard makes buttons that copy.
type clipboard struct {
	update func()
	modal  *modal

	copied string // the label of the button that has just copied
	copies int
}

// button says when it has copied. If the browser allows no way to, it shows the text to copy by hand.
func (c *clipboard) button(label string, text func() string) app.HTMLButton {
	const saysCopied = 2 * time.Second
	done := func(copied bool) {
		if c.copies++; copied {
			c.copied = label
			copies := c.copies
			browser.After(saysCopied, func() {
				if c.copies == copies {
					c.copied = ""
					c.update()
				}
			})
		} else {
			c.modal.show(manualCopy(text()))
		}
		c.update()
	}
	element := button(label, func() { browser.Copy(text(), done) }).Class("primary copy").Aria("live", "polite")
	if c.copied == label {
		return element.Text("Copied")
	}
	return element
}

// codeBox shows text that selects itself, to copy by hand.
func codeBox(label, text string, rows int) app.UI {
	return app.Textarea().Class("code").ReadOnly(true).Rows(rows).Aria("label", label).Text(text).
		OnFocus(func(_ app.Context, e app.Event) { e.Get("target").Call("select") })
}

type manualCopy string

func (manualCopy) title() string { return "Copy this" }

func (text manualCopy) content() app.UI {
	return app.Div().Body(
		app.P().Text("The browser keeps this page away from the clipboard. Select the text and copy it."),
		codeBox("Text to copy", string(text), 4))
}
