package widget

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/physics/words"
)

// Clipboard makes buttons that copy.
type Clipboard struct {
	Update func()
	Modal  *Modal

	copied string // the id of the button that has just copied
	copies int
}

// Button says when it has copied. If the browser allows no way to, it shows the text to copy by hand.
func (c *Clipboard) Button(id, label string, text func() string) app.HTMLButton {
	const saysCopied = 2 * time.Second
	done := func(copied bool) {
		c.copies++
		if copied {
			c.copied = id
			copies := c.copies
			browser.After(saysCopied, func() {
				if c.copies == copies {
					c.copied = ""
					c.Update()
				}
			})
		} else {
			c.Modal.Show(manualCopy(text()))
		}
		c.Update()
	}
	element := Button(id, label, func() { browser.Copy(text(), done) }).Class("primary copy").Aria("live", "polite")
	if c.copied == id {
		return element.Text(words.Say("ui.copied"))
	}
	return element
}

// manualCopy is the dialog that shows a text to copy by hand.
type manualCopy string

func (manualCopy) Title() string { return words.Say("ui.copy.title") }

func (text manualCopy) Content() app.UI {
	return app.Div().Body(
		app.P().Text(words.Say("ui.copy.help")),
		CodeBox(words.Say("ui.copy.text"), string(text), 4))
}

// CodeBox shows text that selects itself, to copy by hand.
func CodeBox(label, text string, rows int) app.UI {
	return app.Textarea().Class("code").ReadOnly(true).Rows(rows).Aria("label", label).Text(text).
		OnFocus(func(_ app.Context, e app.Event) { e.Get("target").Call("select") })
}
