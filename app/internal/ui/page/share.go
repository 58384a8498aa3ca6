package page

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/content"
	"fuser2/app/internal/session"
	"fuser2/app/internal/sketch"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
	"fuser2/physics/trace"
	"fuser2/physics/words"
)

// shareURL is an unchanged preset's own address, which has a preview for chat apps. The first screen has one already.
func (w *workbench) shareURL() string {
	l := w.Session.Link()
	if preset, found := story.PresetOf(l); found && session.AsksAboutAJump(l) == session.AsksAboutAJump(preset.Parsed()) &&
		(!w.atTop || preset.Slug != story.FirstScreen().Slug) {
		return browser.SiteURL(preset.Path()) + widget.TextIf(l != preset.Parsed(), "#"+l.Fragment())
	}
	return w.fullURL()
}

// fullURL spells out every key, for readers that know no presets.
func (w *workbench) fullURL() string {
	l := w.Session.Link()
	return pageURL(widget.TextIf(session.AsksAboutAJump(l), JumpPath), l.Fragment())
}

// shareButtons take a scenario elsewhere, or start afresh.
func (w *workbench) shareButtons(now view.Scene) app.UI {
	reset := func(s *session.Session) {
		switch {
		case s.State().IsTried():
			s.DropTry()
		case session.AsksAboutAJump(s.Link()):
			s.Visit(scenario.Link{}, JumpHome)
		default:
			s.Visit(story.FirstScreen().Parsed(), "")
		}
	}
	return app.Div().Class("share").Role("group").Aria("label", words.Say("page.share")).Body(
		w.clipboard.Button("copy-link", words.Say("page.copy-link"), w.shareURL),
		widget.Button("embed", words.Say("page.embed"), w.openEmbed).Disabled(now.Refusal != nil),
		widget.Button("export", words.Say("page.export"), w.openExport).Disabled(now.Refusal != nil || now.Wanted != nil),
		now.Editor.Button("reset", words.Say("page.reset", "tried", now.IsTried()), reset))
}

// shownPictures are those that the page has on show, as a link's "charts" names them.
func (w *workbench) shownPictures() []string {
	if session.AsksAboutAJump(w.Session.Link()) {
		return []string{content.StagePicture}
	}
	shown := []string{content.AnswerPicture, content.StagePicture}
	for _, q := range w.Timeline.Chosen(w.Session.State()) {
		shown = append(shown, q.Key())
	}
	return shown
}

// openEmbed starts with what the page shows, unless the link has chosen its pictures.
func (w *workbench) openEmbed() {
	l := w.Session.Link()
	if session.AsksAboutAJump(l) { // its panel has a stage of its own
		l, _ = l.Set("charts", "none")
		l, _ = l.Set("sliders", "none")
	} else if l.Option("charts") == link.Lookup("charts").Default {
		l, _ = l.Set("charts", strings.Join(w.shownPictures(), ","))
	}
	w.embedder.open(l, &w.modal)
}

func (w *workbench) openExport() {
	w.modal.Show(newExportDialog(w.exports, append(w.shownPictures(), panelPicture), &w.clipboard))
}

func (w *workbench) exports() *exports {
	now := w.Scene()
	if now.Refusal != nil || now.Wanted != nil {
		return nil
	}
	open := w.panels.Export(now)
	if open == nil {
		return nil
	}
	pictured := cmp.Or(open.Staged, w.View)
	played, told := pictured.Scene(), now
	if played.Wanted != nil || played.Refusal != nil {
		return nil
	}
	if now.Link.Option("panel") == "jump" { // the link's own run has no part in that answer
		told = played
	}
	e := &exports{
		image:       image{view: pictured, panel: *open},
		trace:       func() trace.Trace { return trace.FromRun(&played.Runs[played.Link.Edited()]) },
		aboutFrames: played.ForScenario(words.Say("page.export.trace")),
		document: table.Document{
			Title: now.Link.Option("title"), Tables: open.Tables, Findings: open.Findings, Link: w.fullURL(),
			Sources: table.NamedSources(told.Studies, told.Link.Names()), Warnings: content.Surprises(now.State),
		},
	}
	if played.IsTried() {
		e.document.Warnings = append(e.document.Warnings, words.Say("page.export.tried", "letter", run.Letter(played.Link.Edited())))
	}
	e.image.title, e.image.answer, _ = content.Standalone(now.State)
	if open.Staged == nil {
		e.image.figure = content.Picture(now.State).Draw(sketch.SheetWidth / 2)
	} else {
		e.image.answer, e.image.aboutStage = words.Paragraph(open.Findings...), open.AboutStage
	}
	e.image.notes = slices.Concat([]string{now.Link.Conditions()}, e.document.Settings(), e.document.Warnings, []string{e.document.Link})
	return e
}
