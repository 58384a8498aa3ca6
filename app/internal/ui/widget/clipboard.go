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
