package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/story"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

// share is the buttons that take a scenario elsewhere, and the dialog that they open.
type share struct {
	view      *view
	url       func() string
	modal     modal
	clipboard clipboard
	embedder  embedDialog
}

func newShare(v *view, url func() string) *share {
	s := &share{view: v, url: url}
	s.clipboard = clipboard{update: func() { v.update() }, modal: &s.modal}
	s.embedder.clipboard = &s.clipboard
	return s
}

func (s *share) start() {
	browser.OnPreview(func(pixels int) {
		s.embedder.height = pixels
		s.view.update()
	}, func(fragment string) {
		s.embedder.link, _, _ = scenario.Link{}.Visit(fragment) // the preview has just written it
		s.view.update()
	})
}

func (s *share) rendered() {
	s.modal.rendered()
	if s.modal.showing == &s.embedder {
		browser.Preview(previewID, s.embedder.address())
	}
}

func (s *share) buttons(now scene) app.UI {
	return app.Div().Class("share").Role("group").Aria("label", "Share").Body(
		s.clipboard.button("Copy link", s.url),
		button("Embed", s.openEmbed).Disabled(now.Refusal != nil),
		button("Export", s.openExport).Disabled(now.Refusal != nil || now.Wanted != nil),
		now.editor.button("Reset", reset))
}

func (s *share) openEmbed() {
	s.embedder.link, s.embedder.height = s.view.session.Link(), 600
	s.modal.show(&s.embedder)
}

func (s *share) openExport() {
	s.modal.show(newExportDialog(s.exports, &s.clipboard))
}

// pictured is a panel with a chart of its own. names are those of its lines.
type pictured interface {
	picture(scene) (p picture, names []string)
}

func (s *share) exports() *exports {
	now, open := s.view.scene(), s.view.panels.open
	if open == nil || now.Refusal != nil || now.Wanted != nil {
		return nil
	}
	panel := open.contents(now)
	e := exports{
		charts: s.view.chartsImage(true), frames: &now.Runs[now.Link.Edited()],
		aboutFrames: now.forScenario("A CSV file of each command and the state after it."),
		document: table.Document{
			Tables: panel.tables, Findings: panel.findings, Sources: table.Sources(now.Studies),
			Warnings: story.Surprises(now.Studies), Link: wholeURL(now.Link),
		},
	}
	if panel, has := open.(pictured); has && e.document.Tables != nil {
		e.panel = image{name: now.Link.Option("panel"), about: e.document.Tables[0].Title, height: 520, withLink: true}
		e.panel.picture, e.panel.lines = panel.picture(now)
		if own, has := e.panel.picture.(interface{ caption() string }); has {
			e.panel.about = own.caption()
		}
	}
	return &e
}
