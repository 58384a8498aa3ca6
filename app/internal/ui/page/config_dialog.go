package page

import (
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/words"
)

// configDialog takes a server's settings file. The text holds passwords, so only the report on it is ever shown or kept.
type configDialog struct {
	view   *view.View
	report session.ConfigReport
}

func (d *configDialog) Title() string { return words.Say("page.config") }

func (d *configDialog) Content() app.UI {
	return app.Div().Class("stacked config-dialog").Body(
		app.P().Text(words.Say("page.config.help")),
		app.Textarea().Class("code").Rows(2).Spellcheck(false).AutoFocus(true).Attr("autocomplete", "off").
			Placeholder(words.Say("page.config.paste")).Aria("label", words.Say("page.config.paste")).OnInput(d.onPaste),
		filePicker(words.Say("page.config.choose"), d.read),
		app.Div().Class("stacked").Role("status").Body(
			app.P().Class(widget.TextIf(d.report.Refused, "mistake")).Text(d.report.Summary),
			widget.Bullets("findings", d.report.Counted), widget.Bullets("surprises", d.report.Remarks)))
}

// onPaste empties the box before the browser can paint it.
func (d *configDialog) onPaste(_ app.Context, e app.Event) {
	box := e.Get("target")
	text := box.Get("value").String()
	box.Set("value", "")
	switch utf8.RuneCountInString(text) {
	case 0: // a keyboard's own paste sends an event for each line, after them all
	case 1:
		d.report = session.ConfigReport{Summary: words.Say("page.config.typed"), Refused: true}
	default:
		d.apply(text)
	}
}

// read takes the first file, and of one that is too long only enough to tell so.
func (d *configDialog) read(files []browser.File) {
	if len(files) == 0 {
		return
	}
	const mostBytesPerLetter = 2 // in UTF-16
	files[0].ReadText(mostBytesPerLetter*(session.MaxConfigBytes+2), func(text string, read bool) {
		if read {
			d.apply(text)
		} else {
			d.report = session.ConfigReport{Summary: words.Say("page.config.unread"), Refused: true}
		}
		d.view.Update()
	})
}

func (d *configDialog) apply(text string) {
	d.view.Editor.Edit(func(s *session.Session) { d.report = s.ApplyConfig(text) })
}
