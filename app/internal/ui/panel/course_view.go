package panel

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// courseView draws a course from the side, with the flight over it. Each block is a button.
// A unit is a pixel, or a little less if the row then fits: the style sheet decides.
type courseView struct {
	Scenario scenario.Scenario
	Results  *session.Results
	Edited   int
	Chosen   int
	courseRoom
}

// courseRoom holds still while a block is dragged.
type courseRoom struct {
	Sky  float64 // the height of the top edge
	Span float64 // the width that is to fit, or 0 for the row's own
}

func newCourseView(s view.Scene, row link.Course, chosen int) courseView {
	_, highest := row.Heights()
	overHead := min(max(s.Edited().Headroom+10, 36), 60) // shows any ceiling that a jump can touch
	return courseView{s.Edited(), s.Results, s.Link.Edited(), chosen, courseRoom{Sky: highest + physics.StandingHeight + overHead}}
}

func (v courseView) Render() app.UI {
	const margin, under = 70, 80
	row, _ := link.ParseCourse(v.Scenario.Course)
	boxes := v.Scenario.World().Boxes()
	slabs, roofs := slabsOf(boxes[:len(row)+1]), boxes[len(row)+1:]
	lowest, _ := row.Heights()
	left, bottom := min(slabs[0].Far, 0)-margin, lowest-under
	width := slabs[len(slabs)-1].Far + margin - left
	scaled := func(units float64) string { return "calc(" + widget.Decimal(units, 1) + "*var(--unit))" }
	parts := []app.UI{app.Raw(v.scenery(row, slabs, roofs, left, bottom, width))}
	for i, b := range row {
		side, tabIndex := slabs[i+1], -1
		if i == v.Chosen { // the focus chooses a block, so Tab must not pass the others on its way to the boxes
			tabIndex = 0
		}
		parts = append(parts, app.Button().Type("button").Class("block", widget.TextIf(i == v.Chosen, "chosen")).DataSet("index", i).
			TabIndex(tabIndex).Aria("label", words.Say("ui.block.label", "block", i+1, "gap", b.Gap, "length", b.Length, "rise", b.Rise)).
			Style("left", scaled(side.Near-left)).Style("top", scaled(v.Sky-side.Top)).Style("--length", scaled(b.Length)).
			Body(app.Span().Text(i+1), app.Span().Class("end")))
	}
	return app.Div().DataSet("width", widget.Decimal(width, 1)).Style("--span", widget.Decimal(cmp.Or(v.Span, width), 1)).
		Style("width", scaled(width)).Style("height", scaled(v.Sky-bottom)).Body(parts...)
}

// scenery is SVG that holds nothing but numbers. Its y points down.
func (v courseView) scenery(row link.Course, slabs []slab, roofs []physics.Box, left, bottom, width float64) string {
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg class="%s" viewBox="%.1f %.1f %.1f %.1f" aria-hidden="true">`,
		widget.SeriesClass(v.Edited), left, -v.Sky, width, v.Sky-bottom)
	fmt.Fprintf(&svg, `<path class="floor" d="M%.1f 0H%.1fV%.1fH%.1fZ"/>`, left, slabs[0].Far, -bottom, left)
	for _, roof := range roofs {
		fmt.Fprintf(&svg, `<path class="floor" d="M%.1f %.1fh%.1fv-2000H%.1fZ"/>`, left, -roof.Min.Z, width, left)
	}
	for i, b := range row {
		before, after := slabs[i], slabs[i+1]
		label := words.Shortest(b.Gap)
		if b.Rise != 0 {
			label += widget.TextIf(b.Rise > 0, " ↑") + widget.TextIf(b.Rise < 0, " ↓") + words.Shortest(math.Abs(b.Rise))
		}
		fits := b.Gap >= 7*float64(len(label))
		fmt.Fprintf(&svg, `<text x="%.1f" y="%.1f">%s</text>`,
			(before.Far+after.Near)/2, 20-min(before.Top, after.Top), widget.TextIf(fits, label))
	}
	r := &v.Results.Runs[v.Edited]
	drawArc(&svg, r.Frames, 40*len(r.Hops)+mostArcPoints)
	for _, state := range []*physics.State{&r.Start, &r.Frames[len(r.Frames)-1].State} {
		drawPlayer(&svg, state, widget.TextIf(state != &r.Start && len(v.Results.Runs) > 1, run.Letter(v.Edited)))
	}
	return svg.String() + "</svg>"
}

// slab is a block seen from the side.
type slab struct{ Near, Far, Top float64 }

func slabsOf(boxes []physics.Box) (slabs []slab) {
	for _, b := range boxes {
		slabs = append(slabs, slab{float64(b.Min.X), float64(b.Max.X), float64(b.Max.Z)})
	}
	return slabs
}
