package ui

import (
	"fuser2/app/internal/browser"
	"fuser2/physics/scenario"
)

// followAddress shows the page's address, now and when the reader changes it.
// An address with no scenario's keys shows home. write puts the link back into it.
func (v *view) followAddress(home scenario.Link, write func(edited bool)) {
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

// wholeURL spells out every key, for readers that know no presets.
func wholeURL(l scenario.Link) string {
	return browser.SiteURL("") + "#" + l.Fragment()
}
