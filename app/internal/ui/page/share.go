package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/panel"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

// share is the buttons that take a scenario elsewhere, and the dialog that they open.
type share struct {
	view      *view.View
	panels    *panel.Deck
	url       func() string
	modal     widget.Modal
	clipboard widget.Clipboard
	embedder  embedDialog
}

func newShare(v *view.View, deck *panel.Deck, url func() string) *share {
	s := &share{view: v, panels: deck, url: url}
	s.clipboard = widget.Clipboard{Update: v.Update, Modal: &s.modal}
	s.embedder.clipboard = &s.clipboard
	return s
}

func (s *share) start() {
	browser.OnPreview(func(pixels int) {
		s.embedder.height = pixels
		s.view.Update()
	}, func(fragment string) {
		s.embedder.link, _, _ = scenario.Link{}.Visit(fragment) // the preview has just written it
		s.view.Update()
	})
}

func (s *share) rendered() {
	s.modal.Rendered()
	if s.modal.Showing == &s.embedder {
		browser.Preview(previewID, s.embedder.address())
	}
}

func (s *share) buttons(now view.Scene) app.UI {
	return app.Div().Class("share").Role("group").Aria("label", words.Say("page.share")).Body(
		s.clipboard.Button("copy-link", words.Say("page.copy-link"), s.url),
		widget.Button("embed", words.Say("page.embed"), s.openEmbed).Disabled(now.Refusal != nil),
		widget.Button("export", words.Say("page.export"), s.openExport).Disabled(now.Refusal != nil || now.Wanted != nil),
		now.Editor.Button("reset", words.Say("page.reset"), reset))
}

func (s *share) openEmbed() {
	s.embedder.link, s.embedder.height = s.view.Session.Link(), 600
	s.modal.ShowWide(&s.embedder)
}

func (s *share) openExport() {
	s.modal.Show(newExportDialog(s.exports, &s.clipboard))
}

func (s *share) exports() *exports {
	now := s.view.Scene()
	if now.Refusal != nil || now.Wanted != nil {
		return nil
	}
	open := s.panels.Export(now)
	if open == nil {
		return nil
	}
	return &exports{
		charts: chartsImage(s.view, true),
		panel: image{
			name: now.Link.Option("panel"), about: open.Caption, picture: open.Picture, height: 520, lines: open.Lines, withLink: true,
		},
		frames:      &now.Runs[now.Link.Edited()],
		aboutFrames: now.ForScenario(words.Say("page.export.trace")),
		document: table.Document{
			Tables: open.Tables, Findings: open.Findings, Sources: table.Sources(now.Studies),
			Warnings: story.Surprises(now.Studies), Link: wholeURL(now.Link),
		},
	}
}
