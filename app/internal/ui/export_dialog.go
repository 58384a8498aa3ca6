package ui

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/chart"
	"fuser2/physics/table"
	"fuser2/physics/trace"
)

// exportDialog saves the charts, the open panel's tables, and the frames.
type exportDialog struct {
	*share
	format string
}

// pictured is a panel with a chart of its own. names are those of its lines.
type pictured interface {
	picture() (c *canvas, names []string)
}

type tableFormat struct{ name, label, extension string }

var tableFormats = []tableFormat{
	{"mediawiki", "MediaWiki", ".wiki"}, {"markdown", "Markdown", ".md"}, {"csv", "CSV", ".csv"}, {"json", "JSON", ".json"},
}

const imageWidth = 960

func (d *exportDialog) title() string { return "Export" }

func (d *exportDialog) content() app.UI {
	if d.open == nil || d.Results() == nil { // the address changed under the dialog, to one that is refused
		return app.P().Text("There is nothing to export.")
	}
	_, hasPicture := d.open.(pictured)
	working := d.open.tables() == nil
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
		app.Div().Class("actions").Hidden(working).Body(d.copyButton("Copy table", d.tableText), button("Download table", d.saveTable)),
		app.H3().Text("Every frame"),
		app.Div().Class("actions").Body(button("Download trace", d.saveTrace)),
		app.P().Class("help").Text(d.forScenario("A CSV file of each command and the state after it.")))
}

func (d *exportDialog) document() *table.Document {
	return &table.Document{Tables: d.open.tables(), Results: d.Results(), Link: d.shareURL()}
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
	frames := trace.FromResult(d.EditedResult())
	_ = frames.Write(&text) // a Builder cannot fail
	browser.SaveText("fuser2-trace.csv", text.String())
}

func (d *exportDialog) saveCharts(extension string) {
	key := "Triangles are jumps, thick stretches are ground frames, and halos are ducked stretches."
	if caps := d.timeline.caps(); caps != "" {
		key += " Grey line: speed " + caps + "."
	}
	d.saveImage("fuser2-charts"+extension, d.timeline.canvas, 640, d.names(), key)
}

func (d *exportDialog) savePanel(extension string) {
	c, names := d.open.(pictured).picture()
	d.saveImage("fuser2-"+d.Link().Option("panel")+extension, c, 520, names, d.forScenario(d.open.tables()[0].Title))
}

func (d *exportDialog) saveImage(name string, c *canvas, height int, lineNames []string, about string) {
	var notes []chart.Note
	for i, lineName := range lineNames {
		notes = append(notes, chart.Note{Text: lineName, Series: i})
	}
	for _, text := range slices.Concat([]string{about}, d.document().Settings(), []string{d.shareURL()}) {
		notes = append(notes, chart.Note{Text: text, Series: chart.NoSeries})
	}
	if drawing, exists := c.draw(chart.Size{Width: imageWidth, Height: height}); exists {
		browser.SaveImage(name, drawing.WithNotes(notes))
	}
}
