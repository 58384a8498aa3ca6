package page

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/chart"
	"fuser2/app/internal/content"
	"fuser2/app/internal/graph"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/table"
	"fuser2/physics/trace"
	"fuser2/physics/words"
)

// exportDialog saves charts, tables and frames.
type exportDialog struct {
	now       func() *exports // returns nil if there is nothing to export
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
	saveCharts := func(format string) app.UI {
		save := func() { d.saveImage(d.now().charts, format) }
		return widget.Button("charts-"+format, words.Say("page.export.charts", "format", format), save)
	}
	savePanel := func(format string) app.UI {
		save := func() { d.saveImage(d.now().panel, format) }
		return widget.Button("panel-"+format, words.Say("page.export.panel", "format", format), save).Hidden(e.panel.picture == nil)
	}
	return app.Div().Class("export-dialog").Body(
		app.H3().Text(words.Say("page.export.images", "link", e.charts.withLink)),
		app.Div().Class("actions").Body(saveCharts("PNG"), saveCharts("SVG"), savePanel("PNG"), savePanel("SVG")),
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
	browser.SaveText("fuser2-table"+tableFormats[i].extension, d.tableText())
}

func (d *exportDialog) saveTrace() {
	browser.SaveLong("fuser2-trace.csv", new(d.now().trace()).Write)
}

func (d *exportDialog) saveImage(i image, format string) {
	const width = 960
	document, texts := &d.now().document, append([]string{i.about}, i.findings...)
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
	drawing := i.picture.Draw(graph.Size{Width: width, Height: i.height})
	if i.lane != nil {
		drawing = drawing.WithLane(i.lane())
	}
	browser.SaveImage("fuser2-"+i.name+"."+strings.ToLower(format), drawing.WithNotes(notes))
}

// exports are what a page has to give at one moment.
type exports struct {
	document         table.Document // with no tables while they are being worked out
	findingsAsTables []table.Table  // for CSV, which has no place for sentences
	charts, panel    image
	trace            func() trace.Trace // nil for none
	aboutFrames      string
}

// image is a chart with the names of its lines. Its picture is nil if there is none.
type image struct {
	name, about string
	picture     widget.Picture
	height      int
	lines       []string
	withLink    bool // a clip's would bury its chart
	findings    []string
	lane        func() []chart.LaneRow // nil for none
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

func lineNotes(names []string) (notes []chart.Note) {
	for i, name := range names {
		notes = append(notes, chart.Note{Text: name, Series: i})
	}
	return notes
}

// chartsImage is a view's four charts, as far as they are zoomed.
func chartsImage(v *view.View, withLink bool) image {
	s := v.Session.State()
	key := words.Say("page.export.key")
	if caps := content.CapLimits(graph.AllQuantities(), s.Runs); caps != "" {
		key = words.Paragraph(key, words.Say("page.export.cap", "limits", caps))
	}
	picture := view.NewStack(s.Results, graph.AllQuantities(), &v.Session.Time)
	return image{name: "charts", about: key, picture: picture, height: 640, lines: s.Names(), withLink: withLink}
}
