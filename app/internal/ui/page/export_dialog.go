package page

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/table"
	"fuser2/physics/trace"
	"fuser2/physics/words"
)

// exportDialog saves charts, tables and frames.
type exportDialog struct {
	now       func() *exports // returns nil if there is nothing to export
	clipboard *widget.Clipboard
	format    string
	pictures  []string // that the image is to hold
}

type tableFormat struct{ name, label, extension string }

var tableFormats = []tableFormat{
	{"mediawiki", "MediaWiki", ".wiki"}, {"markdown", "Markdown", ".md"}, {"csv", "CSV", ".csv"}, {"json", "JSON", ".json"},
}

func newExportDialog(now func() *exports, pictures []string, c *widget.Clipboard) *exportDialog {
	return &exportDialog{now, c, tableFormats[0].name, pictures}
}

func (d *exportDialog) Title() string { return words.Say("page.export") }

func (d *exportDialog) Content() app.UI {
	e := d.now()
	if e == nil { // the address changed under the dialog, to one that is refused
		return app.P().Text(words.Say("page.export.nothing"))
	}
	working := e.document.Tables == nil
	text := words.Say("page.export.wait")
	if !working {
		text = e.tables(d.format)
	}
	save := func(format string) app.UI {
		return widget.Button("image-"+format, words.Say("page.export.save", "format", format), func() { d.saveImage(format) }).
			Disabled(!slices.ContainsFunc(e.image.choices(), func(c link.Choice) bool { return slices.Contains(d.pictures, c.Value) }))
	}
	return app.Div().Class("export-dialog").Body(
		widget.Bullets("surprises", []string{words.Say("page.export.sandbox")}).Hidden(!browser.InSandbox()),
		app.H3().Text(words.Say("page.export.images", "link", slices.Contains(e.image.notes, e.document.Link))),
		app.Div().Class("checks").OnChange(d.onPicture).Body(widget.Each(e.image.choices(), func(_ int, c link.Choice) app.UI {
			return widget.Toggle("checkbox", "picture", c.Value, c.Label, slices.Contains(d.pictures, c.Value))
		})...),
		app.Div().Class("actions").Body(save("PNG"), save("SVG")),
		app.H3().Text(words.Say("page.export.tables")),
		app.Div().Class("segments").Role("radiogroup").Aria("label", words.Say("page.export.format")).
			OnChange(func(_ app.Context, event app.Event) { _, d.format, _ = widget.Control(event) }).Body(
			widget.Each(tableFormats, func(_ int, f tableFormat) app.UI {
				return widget.Toggle("radio", "format", f.name, f.label, f.name == d.format)
			})...),
		widget.CodeBox(words.Say("page.export.text"), text, 10),
		app.Div().Class("actions").Hidden(working).Body(
			d.clipboard.Button("copy-table", words.Say("page.copy-table"), d.tableText),
			widget.Button("save-table", words.Say("page.save-table"), d.saveTable)),
		app.H3().Text(words.Say("page.export.frames")),
		app.Div().Class("actions").Hidden(e.trace == nil).Body(
			widget.Button("save-trace", words.Say("page.save-trace"), d.saveTrace)),
		widget.Help(e.aboutFrames))
}

func (d *exportDialog) tableText() string { return d.now().tables(d.format) }

func (d *exportDialog) saveTable() {
	i := slices.IndexFunc(tableFormats, func(f tableFormat) bool { return f.name == d.format })
	text := d.tableText()
	if d.format == "csv" && utf8.RuneCountInString(text) < len(text) {
		text = "\ufeff" + text // without which Excel does not read it as UTF-8
	}
	browser.SaveText("fuser2-table"+tableFormats[i].extension, text)
}

func (d *exportDialog) saveTrace() {
	browser.SaveLong("fuser2-trace.csv", new(d.now().trace()).Write)
}

func (d *exportDialog) onPicture(_ app.Context, e app.Event) {
	_, name, _ := widget.Control(e)
	d.pictures = slices.DeleteFunc(d.pictures, func(chosen string) bool { return chosen == name })
	if e.Get("target").Get("checked").Bool() {
		d.pictures = append(d.pictures, name)
	}
}

func (d *exportDialog) saveImage(format string) {
	browser.SaveImage("fuser2-charts."+strings.ToLower(format), d.now().image.sheet(d.pictures, browser.ChartSVG).Draw())
}

// exports are what a page has to give at one moment.
type exports struct {
	document         table.Document // with no tables while they are being worked out
	findingsAsTables []table.Table  // for CSV, which has no place for sentences
	image            image
	trace            func() trace.Trace // nil for none
	aboutFrames      string
}

func (e *exports) tables(format string) string {
	document := e.document
	if format == "csv" {
		document.Tables = slices.Concat(document.Tables, e.findingsAsTables)
	}
	text, err := document.Format(format)
	if err != nil {
		return words.Say("page.export.failed", "cause", err.Error())
	}
	return text
}
