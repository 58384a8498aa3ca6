package page

import (
	"fuser2/app/internal/chart"
	"fuser2/app/internal/content"
	"fuser2/app/internal/graph"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/run"
	"fuser2/physics/table"
	"fuser2/physics/words"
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
	picture     widget.Picture
	height      int
	lines       []string
	withLink    bool // a clip's would bury its chart
}

func (e *exports) tables(format string) string {
	text, err := e.document.Format(format)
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
	return image{"charts", key, view.NewStack(s.Results, graph.AllQuantities(), &v.Session.Time), 640, s.Names(), withLink}
}
