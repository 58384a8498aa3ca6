package ui

import (
	"fmt"
	"math"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/internal/bridge"
	"fuser2/internal/course"
	"fuser2/internal/run"
	"fuser2/internal/words"
	"fuser2/physics"
)

// courseView draws a course from the side, a pixel to a unit, with the flight over it. Each block is a button.
type courseView struct {
	Row     course.Row
	Slabs   []course.Slab
	Ceiling float64 // 0 for none
	Results *session.Results
	Edited  int
	Chosen  int
	Sky     float64 // the height of its top edge
}

func newCourseView(s scene, chosen int) courseView {
	start, _ := bridge.Chain(s.Edited())
	v := courseView{Row: session.Row(s.Link), Slabs: start.Plan().Site().Slabs, Results: s.Results, Edited: s.Link.Edited(), Chosen: chosen}
	_, highest := course.Heights(v.Slabs)
	v.Sky = highest + physics.StandingHeight + 36
	if headroom := s.Edited().Headroom; headroom > 0 {
		v.Ceiling = highest + physics.StandingHeight + headroom
	}
	return v
}

func (v courseView) render() app.UI {
	const margin, under = 70, 56
	lowest, _ := course.Heights(v.Slabs)
	left, bottom := min(v.Slabs[0].Far, 0)-margin, lowest-under
	width := v.Slabs[len(v.Slabs)-1].Far + margin - left
	px := func(units float64) string { return words.Fixed(units, 1) + "px" }
	parts := []app.UI{app.Raw(v.scenery(left, bottom, width))}
	for i, slab := range v.Slabs[1:] {
		b := v.Row[i]
		parts = append(parts, app.Button().Type("button").Class("block", textIf(i == v.Chosen, "chosen")).DataSet("index", i).
			Aria("label", fmt.Sprintf("Block %d: gap %g, length %g, rise %g", i+1, b.Gap, b.Length, b.Rise)).
			Style("left", px(slab.Near-left)).Style("top", px(v.Sky-slab.Top)).Style("--length", px(b.Length)).
			Body(app.Span().Text(i+1), app.Span().Class("end")))
	}
	return app.Div().Style("width", px(width)).Style("height", px(v.Sky-bottom)).Body(parts...)
}

// scenery is SVG that holds nothing but numbers. Its y points down.
func (v courseView) scenery(left, bottom, width float64) string {
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg class="%s" viewBox="%.1f %.1f %.1f %.1f" aria-hidden="true">`, seriesClass(v.Edited), left, -v.Sky, width, v.Sky-bottom)
	fmt.Fprintf(&svg, `<path class="floor" d="M%.1f 0H%.1fV%.1fH%.1fZ"/>`, left, v.Slabs[0].Far, -bottom, left)
	if v.Ceiling > 0 {
		fmt.Fprintf(&svg, `<path class="floor" d="M%.1f %.1fh%.1fv-2000H%.1fZ"/>`, left, -v.Ceiling, width, left)
	}
	for i, b := range v.Row {
		before, slab := v.Slabs[i], v.Slabs[i+1]
		label := words.Shortest(b.Gap) + textIf(b.Rise > 0, " ↑") + textIf(b.Rise < 0, " ↓") + textIf(b.Rise != 0, words.Shortest(math.Abs(b.Rise)))
		fmt.Fprintf(&svg, `<text x="%.1f" y="%.1f">%s</text>`, (before.Far+slab.Near)/2, 20-min(before.Top, slab.Top), textIf(b.Gap >= 6*float64(len(label)), label))
	}
	r := &v.Results.Runs[v.Edited]
	drawArc(&svg, r.Frames, 40*len(r.Hops)+mostArcPoints)
	for _, state := range []*physics.State{&r.Start, &r.Frames[len(r.Frames)-1].State} {
		drawPlayer(&svg, state, textIf(state != &r.Start && len(v.Results.Runs) > 1, run.Letter(v.Edited)))
	}
	return svg.String() + "</svg>"
}
