package view

import (
	"fuser2/app/internal/browser"
	"fuser2/physics/scenario"
)

// FollowAddress shows the page's address, now and when the reader changes it.
// An address with no scenario's keys shows home. write puts the link back into it.
func (v *View) FollowAddress(home scenario.Link, write func(edited bool)) {
	open := func() {
		v.Session.Visit(home, browser.Address())
		browser.SetTheme(v.Session.Link().Option("theme"))
		if state := v.Session.State(); state.Notices == nil && state.Refusal == nil { // a faulty address stays, for the reader to mend
			write(false)
		}
	}
	open()
	browser.OnAddress(func() {
		open()
		v.Update()
	})
	v.onEdit = func() {
		write(true)
		browser.SetTheme(v.Session.Link().Option("theme"))
	}
}
