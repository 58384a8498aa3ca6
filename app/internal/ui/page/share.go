package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
	"fuser2/physics/trace"
	"fuser2/physics/words"
)

// followPreview keeps the Embed dialog in step with the frame inside it.
func (c *calculator) followPreview() {
	browser.OnPreview(func(pixels int) {
		c.embedder.height = pixels
		c.Update()
	}, func(fragment string) {
		c.embedder.link, _, _ = scenario.Link{}.Visit(fragment) // the preview has just written it
		c.Update()
	})
}

// shareURL is an unchanged preset's own address, which has a preview for chat apps. The first screen has one already.
func (c *calculator) shareURL() string {
	l := c.Session.Link()
	if preset, found := story.PresetOf(l); found && (!c.atTop || preset.Slug != story.FirstScreen().Slug) {
		return browser.SiteURL(preset.Path()) + widget.TextIf(l != preset.Parsed(), "#"+l.Fragment())
	}
	return pageURL("", l.Fragment())
}

// shareButtons take a scenario elsewhere, or start afresh.
func (c *calculator) shareButtons(now view.Scene) app.UI {
	reset := func(s *session.Session) { s.Visit(story.FirstScreen().Parsed(), "") }
	return app.Div().Class("share").Role("group").Aria("label", words.Say("page.share")).Body(
		c.clipboard.Button("copy-link", words.Say("page.copy-link"), c.shareURL),
		widget.Button("embed", words.Say("page.embed"), c.openEmbed).Disabled(now.Refusal != nil),
		widget.Button("export", words.Say("page.export"), c.openExport).Disabled(now.Refusal != nil || now.Wanted != nil),
		now.Editor.Button("reset", words.Say("page.reset"), reset))
}

func (c *calculator) openEmbed() {
	c.embedder.link, c.embedder.height = c.Session.Link(), 600
	c.modal.ShowWide(&c.embedder)
}

func (c *calculator) openExport() { c.modal.Show(newExportDialog(c.exports, &c.clipboard)) }

func (c *calculator) exports() *exports {
	now := c.Scene()
	if now.Refusal != nil || now.Wanted != nil {
		return nil
	}
	open := c.panels.Export(now)
	if open == nil {
		return nil
	}
	return &exports{
		charts: chartsImage(c.View, true),
		panel: image{
			name: now.Link.Option("panel"), about: open.Caption, picture: open.Picture, height: 520, lines: open.Lines, withLink: true,
		},
		trace:       func() trace.Trace { return trace.FromRun(&now.Runs[now.Link.Edited()]) },
		aboutFrames: now.ForScenario(words.Say("page.export.trace")),
		document: table.Document{
			Tables: open.Tables, Findings: open.Findings, Sources: table.Sources(now.Studies),
			Warnings: story.Surprises(now.Studies),
			Link:     pageURL("", now.Link.Fragment()), // with every key spelt out, for readers that know no presets
		},
	}
}
