package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/run"
	"fuser2/physics/table"
)

// hopsPanel shows a table for each run. Its value is its name in a link.
type hopsPanel string

const (
	plainHops hopsPanel = "hops"
	jumpstat  hopsPanel = "jumps"
	budget    hopsPanel = "budget"
)

var hopsHelp = map[hopsPanel]string{
	plainHops: "Height is how far the body rose. The chart shows the feet, which a duck in the air lifts 18 units more. " +
		"Body travel is not the distance that players quote, which adds the body's 32: Jumpstats has that.",
	jumpstat: "These come from the meter that reads demos. Sync is the share of frames with a movement key that gained speed. A machine holds forward " +
		"and turns in every frame, which counts as one strafe. The tiers are the plugin's defaults, for 100 fps on a standard server, and are no records.",
	budget: "A row sums a hop and the ground frames after it, so a long stay on the ground gives large gains and losses. " +
		"A double duck's row starts a frame before its lift, with the ground frame in which duck is pressed.",
}

const differencesHelp = " Small figures are differences from A, like against like: its first jump against the first jump."

func (p hopsPanel) contents(s view.Scene) contents { return hopTables{p, s.Results}.contents() }

func (hopsPanel) rendered(view.Scene) {}

func (hopsPanel) closed() {}

func (p hopsPanel) render(s view.Scene) app.UI {
	tables := widget.Pure("hop-tables", hopTables{p, s.Results})
	if p != jumpstat {
		return tables
	}
	return app.Div().Body(toolSettings(s, cluster(s, "air", "strafes", "turn", "switch"), s.Skills()), tables)
}

type hopTables struct {
	kind hopsPanel
	*session.Results
}

func (h hopTables) contents() (c contents) {
	switch h.kind {
	case jumpstat:
		c.tables = table.Jumpstats(h.Studies)
	case budget:
		c.tables = table.BudgetsOf(h.Runs)
		for i := range h.Runs {
			c.findings = append(c.findings, widget.TextIf(len(h.Runs) > 1, run.Letter(i)+": ")+story.Budget(&h.Runs[i]))
		}
	default:
		c = contents{table.HopsOf(h.Runs), story.Timings(h.Studies)}
	}
	return c
}

func (h hopTables) Render() app.UI {
	c := h.contents()
	parts := []app.UI{widget.Bullets("findings", c.findings), widget.Tables(c.tables).Render()}
	if h.kind == plainHops { // they are asides to its table
		parts[0], parts[1] = parts[1], parts[0]
	}
	return app.Div().Class("stacked").Body(append(parts, app.P().Class("help").Text(hopsHelp[h.kind]+widget.TextIf(len(h.Runs) > 1, differencesHelp)))...)
}
