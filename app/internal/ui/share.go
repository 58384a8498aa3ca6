package ui

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
)

// share is the buttons that take a scenario elsewhere, and the dialog that they open.
type share struct {
	*view
	modal    modal
	embedder *embedDialog

	copied string // the label of the button that has just copied
	copies int
}

func newShare(v *view) *share {
	s := &share{view: v}
	s.embedder = &embedDialog{share: s}
	return s
}

func (s *share) start() {
	browser.OnPreviewHeight(func(pixels int) {
		s.embedder.height = pixels
		s.update()
	})
}

func (s *share) rendered() {
	s.modal.rendered()
	if s.modal.showing == s.embedder {
		browser.Preview(previewID, s.embedder.address())
	}
}

func (s *share) buttons(reset func()) app.UI {
	refused := func() bool { return s.Refusal() != nil }
	return memo("share", s.copied+strconv.FormatBool(refused()), func() app.UI {
		return app.Div().Class("share").Role("group").Aria("label", "Share").Body(
			s.copyButton("Copy link", s.shareURL),
			button("Embed", func() { s.modal.show(s.embedder.fresh()) }).Disabled(refused()),
			button("Export", func() { s.modal.show(&exportDialog{share: s, format: "mediawiki"}) }).Disabled(refused()),
			button("Reset", reset))
	})
}

// copyButton says when it has copied. If the browser allows no way to, it shows the text to copy by hand.
func (s *share) copyButton(label string, text func() string) app.UI {
	const saysCopied = 2 * time.Second
	done := func(copied bool) {
		if s.copies++; copied {
			s.copied = label
			copies := s.copies
			time.AfterFunc(saysCopied, func() {
				if s.copies == copies {
					s.copied = ""
					s.update()
				}
			})
		} else {
			s.modal.show(manualCopy(text()))
		}
		s.update()
	}
	element := button(label, func() { browser.Copy(text(), done) }).Class("primary copy").Aria("live", "polite")
	if s.copied == label {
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
