package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/chart"
	"fuser2/app/internal/content"
	"fuser2/app/internal/graph"
	"fuser2/physics/run"
	"fuser2/physics/table"
	"fuser2/physics/trace"
)

// exports are what a page has to give at one moment.
type exports struct {
	document      table.Document // with no tables while they are being worked out
	charts, panel image
	frames        *run.Run // for a trace; nil for none
	aboutFrames   string
}

// image is a chart with the names of its lines. Its picture is nil if there is none.
type image struct {
	name, about string
	picture     picture
	height      int
	lines       []string
	withLink    bool // a clip's would bury its chart
}

// exportDialog saves charts, tables and frames.
type exportDialog struct {
	now       func() *exports // nil if there is nothing
	clipboard *clipboard
	format    string
}

type tableFormat struct{ name, label, extension string }

var tableFormats = []tableFormat{
	{"mediawiki", "MediaWiki", ".wiki"}, {"markdown", "Markdown", ".md"}, {"csv", "CSV", ".csv"}, {"json", "JSON", ".json"},
}

func newExportDialog(now func() *exports, c *clipboard) *exportDialog {
	return &exportDialog{now, c, tableFormats[0].name}
}

func (d *exportDialog) title() string { return "Export" }

func (d *exportDialog) content() app.UI {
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
		app.H3().Text("Images, with the settings"+textIf(e.charts.withLink, " and the link")),
		app.Div().Class("actions").Body(
			button("Charts as PNG", func() { d.saveImage(d.now().charts, ".png") }),
			button("Charts as SVG", func() { d.saveImage(d.now().charts, ".svg") }),
			button("Panel as PNG", func() { d.saveImage(d.now().panel, ".png") }).Hidden(e.panel.picture == nil),
			button("Panel as SVG", func() { d.saveImage(d.now().panel, ".svg") }).Hidden(e.panel.picture == nil)),
		app.H3().Text("The tables under the charts"),
		app.Div().Class("segments").Role("radiogroup").Aria("label", "Format").
			OnChange(func(_ app.Context, e app.Event) { _, d.format, _ = control(e) }).Body(
			each(tableFormats, func(_ int, f tableFormat) app.UI {
				return toggle("radio", "format", f.name, f.label, f.name == d.format)
			})...),
		codeBox("The tables", text, 10),
		app.Div().Class("actions").Hidden(working).Body(d.clipboard.button("Copy table", d.tableText), button("Download table", d.saveTable)),
		app.H3().Text("Every frame"),
		app.Div().Class("actions").Hidden(e.frames == nil).Body(button("Download trace", d.saveTrace)),
		app.P().Class("help").Text(e.aboutFrames))
}

func (d *exportDialog) tableText() string { return d.now().tables(d.format) }

func (e *exports) tables(format string) string {
	text, err := e.document.Format(format)
	if err != nil {
		return "The tables could not be written: " + err.Error()
	}
	return text
}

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
	if texts = append(texts, document.Warnings...); i.withLink {
		texts = append(texts, document.Link)
	}
	notes := lineNotes(i.lines)
	for _, text := range texts {
		notes = append(notes, chart.Note{Text: text, Series: chart.NoSeries})
	}
	browser.SaveImage("fuser2-"+i.name+extension, i.picture.draw(graph.Size{Width: width, Height: i.height}).WithNotes(notes))
}

func lineNotes(names []string) (notes []chart.Note) {
	for i, name := range names {
		notes = append(notes, chart.Note{Text: name, Series: i})
	}
	return notes
}

// chartsImage is a view's four charts, as far as they are zoomed.
func (v *view) chartsImage(withLink bool) image {
	s := v.session.State()
	key := "Triangles are jumps, thick stretches are ground frames, and halos are ducked stretches."
	if caps := content.CapLimits(graph.AllQuantities(), s.Runs); caps != "" {
		key += " Grey line: speed " + caps + "."
	}
	return image{"charts", key, newStack(s.Results, graph.AllQuantities(), &v.session.Time), 640, s.Names(), withLink}
}
