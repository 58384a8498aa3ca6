package ui

import (
	"fuser2/app/internal/browser"
	"fuser2/internal/link"
)

// followAddress shows the page's address, now and when the reader changes it.
// An address with no scenario's keys shows home. write puts the link back into it.
func (v *view) followAddress(home link.Link, write func(edited bool)) {
	open := func() {
		v.session.Visit(home, browser.Address())
		browser.SetTheme(v.session.Link().Option("theme"))
		if state := v.session.State(); state.Notices == nil && state.Refusal == nil { // a faulty address stays, for the reader to mend
			write(false)
		}
	}
	open()
	browser.OnAddress(func() {
		open()
		v.update()
	})
	v.onEdit = func() {
		write(true)
		browser.SetTheme(v.session.Link().Option("theme"))
	}
}

// inFull is the address of the full page for an embed's or a figure's link.
func inFull(l link.Link) string {
	for _, name := range []string{"charts", "sliders", "theme"} {
		l, _ = l.Set(name, "")
	}
	return "index.html#" + l.String()
}

// wholeURL spells out every key, for readers that know no presets.
func wholeURL(l link.Link) string {
	return browser.SiteURL("") + "#" + l.String()
}
