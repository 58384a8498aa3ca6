package ui

import (
	"fuser2/app/internal/browser"
	"fuser2/physics/scenario"
)

// followAddress keeps a view and the page's address the same. An address with
// no keys shows home. An embed's changes are not undoable, because they would
// go into the history of the page around it.
func (v *view) followAddress(home string, undoable bool) {
	open := func() {
		address := browser.Address()
		if !scenario.NamesKeys(address) {
			address = home
		}
		v.Open(address)
		browser.SetTheme(v.Link().Option("theme"))
		if len(v.Notices) == 0 && v.Refusal() == nil { // a faulty address stays, for the reader to mend
			browser.SetAddress(v.Link().String(), false)
		}
	}
	open()
	browser.OnAddress(func() {
		open()
		v.update()
	})
	v.onEdit = func() {
		browser.SetAddress(v.Link().String(), undoable)
		browser.SetTheme(v.Link().Option("theme"))
	}
}

// withoutEmbedOptions is the link as the full page takes it.
func withoutEmbedOptions(link scenario.Link) scenario.Link {
	for _, key := range []string{"charts", "sliders", "theme"} {
		link, _ = link.Set(key, "")
	}
	return link
}

// shareURL is the calculator's whole address for the view's state.
func (v *view) shareURL() string {
	return browser.SiteURL("") + "#" + v.Link().String()
}
