package page

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/chart"
	"fuser2/app/internal/graph"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/trace"
)

// exportDialog saves charts, tables and frames.
type exportDialog struct {
	now       func() *exports // nil if there is nothing
	clipboard *widget.Clipboard
	format    string
}

type tableFormat struct{ name, label, extension string }

var tableFormats = []tableFormat{
	{"mediawiki", "MediaWiki", ".wiki"}, {"markdown", "Markdown", ".md"}, {"csv", "CSV", ".csv"}, {"json", "JSON", ".json"},
}

func newExportDialog(now func() *exports, c *widget.Clipboard) *exportDialog {
	return &exportDialog{now, c, tableFormats[0].name}
}

func (d *exportDialog) Title() string { return "Export" }

func (d *exportDialog) Content() app.UI {
	e := d.now()
	if e == nil { // the address changed under the dialog, to one that is refused
		return app.P().Text("There is nothing to export.")
	}
	working := e.document.Tables == nil
	text := "The panel under the charts has no result yet."
	if !working {
		text = e.tables(d.format)
	}
	return app.Div().Class("export-dialog").Body(
		app.H3().Text("Images, with the settings"+widget.TextIf(e.charts.withLink, " and the link")),
		app.Div().Class("actions").Body(
			widget.Button("Charts as PNG", func() { d.saveImage(d.now().charts, ".png") }),
			widget.Button("Charts as SVG", func() { d.saveImage(d.now().charts, ".svg") }),
			widget.Button("Panel as PNG", func() { d.saveImage(d.now().panel, ".png") }).Hidden(e.panel.picture == nil),
			widget.Button("Panel as SVG", func() { d.saveImage(d.now().panel, ".svg") }).Hidden(e.panel.picture == nil)),
		app.H3().Text("The tables under the charts"),
		app.Div().Class("segments").Role("radiogroup").Aria("label", "Format").
			OnChange(func(_ app.Context, e app.Event) { _, d.format, _ = widget.Control(e) }).Body(
			widget.Each(tableFormats, func(_ int, f tableFormat) app.UI {
				return widget.Toggle("radio", "format", f.name, f.label, f.name == d.format)
			})...),
		widget.CodeBox("The tables", text, 10),
		app.Div().Class("actions").Hidden(working).Body(d.clipboard.Button("Copy table", d.tableText), widget.Button("Download table", d.saveTable)),
		app.H3().Text("Every frame"),
		app.Div().Class("actions").Hidden(e.frames == nil).Body(widget.Button("Download trace", d.saveTrace)),
		app.P().Class("help").Text(e.aboutFrames))
}

func (d *exportDialog) tableText() string { return d.now().tables(d.format) }

func (d *exportDialog) saveTable() {
	i := slices.IndexFunc(tableFormats, func(f tableFormat) bool { return f.name == d.format })
	browser.SaveText("fuser2-table"+tableFormats[i].extension, d.tableText())
}

func (d *exportDialog) saveTrace() {
	browser.SaveLong("fuser2-trace.csv", new(trace.FromRun(d.now().frames)).Write)
}

func (d *exportDialog) saveImage(i image, extension string) {
	const width = 960
	document, texts := &d.now().document, []string{i.about}
	for _, source := range document.Sources {
		texts = append(texts, source.Settings)
	}
	texts = append(texts, document.Warnings...)
	if i.withLink {
		texts = append(texts, document.Link)
	}
	notes := lineNotes(i.lines)
	for _, text := range texts {
		notes = append(notes, chart.Note{Text: text, Series: chart.NoSeries})
	}
	browser.SaveImage("fuser2-"+i.name+extension, i.picture.Draw(graph.Size{Width: width, Height: i.height}).WithNotes(notes))
}
