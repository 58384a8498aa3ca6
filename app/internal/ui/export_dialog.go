package ui

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/chart"
	"fuser2/app/internal/session"
	"fuser2/internal/bridge"
	"fuser2/internal/report"
	"fuser2/internal/sheet"
	"fuser2/internal/story"
)

// exportDialog saves the charts, the open panel's tables, and the frames.
type exportDialog struct {
	scene     func() scene
	panels    *panels
	time      *session.Time
	clipboard *clipboard
	format    string
}

// pictured is a panel with a chart of its own. names are those of its lines.
type pictured interface {
	picture(scene) (p picture, names []string)
}

type tableFormat struct{ name, label, extension string }

var tableFormats = []tableFormat{
	{"mediawiki", "MediaWiki", ".wiki"}, {"markdown", "Markdown", ".md"}, {"csv", "CSV", ".csv"}, {"json", "JSON", ".json"},
}

const imageWidth = 960

func (d *exportDialog) title() string { return "Export" }

func (d *exportDialog) content() app.UI {
	s := d.scene()
	if d.panels.open == nil || s.Refusal != nil { // the address changed under the dialog, to one that is refused
		return app.P().Text("There is nothing to export.")
	}
	_, hasPicture := d.panels.open.(pictured)
	working := d.panels.open.tables(s) == nil
	text := "The panel under the charts has no result yet."
	if !working {
		text = d.tableText()
	}
	return app.Div().Class("export-dialog").Body(
		app.H3().Text("Images, with the settings and the link"),
		app.Div().Class("actions").Body(
			button("Charts as PNG", func() { d.saveCharts(".png") }),
			button("Charts as SVG", func() { d.saveCharts(".svg") }),
			button("Panel as PNG", func() { d.savePanel(".png") }).Hidden(!hasPicture || working),
			button("Panel as SVG", func() { d.savePanel(".svg") }).Hidden(!hasPicture || working)),
		app.H3().Text("The tables under the charts"),
		app.Div().Class("segments").Role("radiogroup").Aria("label", "Format").
			OnChange(func(_ app.Context, e app.Event) { _, d.format, _ = control(e) }).Body(
			each(tableFormats, func(_ int, f tableFormat) app.UI {
				return toggle("radio", "format", f.name, f.label, f.name == d.format)
			})...),
		codeBox("The tables", text, 10),
		app.Div().Class("actions").Hidden(working).Body(d.clipboard.button("Copy table", d.tableText), button("Download table", d.saveTable)),
		app.H3().Text("Every frame"),
		app.Div().Class("actions").Body(button("Download trace", d.saveTrace)),
		app.P().Class("help").Text(s.forScenario("A CSV file of each command and the state after it.")))
}

func (d *exportDialog) document() *sheet.Document {
	s := d.scene()
	return &sheet.Document{
		Tables: d.panels.open.tables(s), Sources: report.Sources(s.Runs, s.Link.Scenarios()),
		Warnings: story.Surprises(s.Cases()), Link: wholeURL(s.Link),
	}
}

func (d *exportDialog) tableText() string {
	text, err := d.document().Format(d.format)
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
	var text strings.Builder
	s := d.scene()
	frames := bridge.Trace(&s.Runs[s.Link.Edited()])
	_ = frames.Write(&text) // a Builder cannot fail
	browser.SaveText("fuser2-trace.csv", text.String())
}

func (d *exportDialog) saveCharts(extension string) {
	s := d.scene()
	key := "Triangles are jumps, thick stretches are ground frames, and halos are ducked stretches."
	if caps := capLimits(s.Runs); caps != "" {
		key += " Grey line: speed " + caps + "."
	}
	d.saveImage("fuser2-charts"+extension, newStack(s.Results, chart.AllQuantities(), d.time), 640, s.Names(), key)
}

func (d *exportDialog) savePanel(extension string) {
	s := d.scene()
	p, names := d.panels.open.(pictured).picture(s)
	d.saveImage("fuser2-"+s.Link.Option("panel")+extension, p, 520, names, d.panels.open.tables(s)[0].Title)
}

func (d *exportDialog) saveImage(name string, p picture, height int, lineNames []string, about string) {
	document := d.document()
	texts := []string{about}
	for _, source := range document.Sources {
		texts = append(texts, source.Settings)
	}
	notes := lineNotes(lineNames)
	for _, text := range slices.Concat(texts, document.Warnings, []string{document.Link}) {
		notes = append(notes, chart.Note{Text: text, Series: chart.NoSeries})
	}
	browser.SaveImage(name, p.draw(chart.Size{Width: imageWidth, Height: height}).WithNotes(notes))
}

func lineNotes(names []string) (notes []chart.Note) {
	for i, name := range names {
		notes = append(notes, chart.Note{Text: name, Series: i})
	}
	return notes
}
