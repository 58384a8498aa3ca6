package panel

import (
	"cmp"
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// courseView draws a row of blocks from the side, with a player for scale. Each block is a button.
// A unit is a pixel, or a little less if the row then fits: the style sheet decides.
type courseView struct {
	Row      link.Course
	Headroom float64
	Chosen   int
	courseRoom
}

// courseRoom holds still while a block is dragged.
type courseRoom struct {
	Sky  float64 // the height of the top edge
	Span float64 // the width that is to fit, or 0 for the row's own
}

func newCourseView(s view.Scene, chosen int) courseView {
	row, headroom := session.Row(s.Link), s.Edited().Headroom
	_, highest := row.Heights()
	overHead := min(headroom+12, 60) // shows any ceiling that a jump can touch
	return courseView{row, headroom, chosen, courseRoom{Sky: highest + physics.StandingHeight + overHead}}
}

func (v courseView) Render() app.UI {
	const margin, under = 70, 72
	scaled := func(units float64) string { return "calc(" + widget.Decimal(units, 1) + "*var(--unit))" }
	at := func(class string, x, z, width float64) app.HTMLSpan {
		return app.Span().Class(class).Style("left", scaled(margin+x)).Style("top", scaled(v.Sky-z)).Style("width", scaled(width))
	}
	lowest, highest := v.Row.Heights()
	var blocks, labels []app.UI
	x, top := 0.0, 0.0
	for i, b := range v.Row {
		label := words.Say("ui.block.measures", "gap", b.Gap, "up", b.Rise > 0, "rise", math.Abs(b.Rise))
		labels = append(labels, at("gap", x, min(top, top+b.Rise), b.Gap).Aria("hidden", true).Text(label))
		x, top = x+b.Gap, top+b.Rise
		tabIndex := -1
		if i == v.Chosen { // the focus chooses a block, so Tab must not pass the others on its way to the boxes
			tabIndex = 0
		}
		blocks = append(blocks, app.Button().Type("button").Class("block", widget.TextIf(i == v.Chosen, "chosen")).DataSet("index", i).
			TabIndex(tabIndex).Aria("label", words.Say("ui.block.label", "block", i+1, "gap", b.Gap, "length", b.Length, "rise", b.Rise)).
			Style("left", scaled(margin+x)).Style("top", scaled(v.Sky-top)).Style("--length", scaled(b.Length)).
			Body(app.Span().Text(i+1), app.Span().Class("end")))
		x += b.Length
	}
	width := x + 2*margin
	scenery := app.Span().Body(append(labels,
		at("start", -margin, 0, margin),
		at("body", -physics.BodyWidth, physics.StandingHeight, physics.BodyWidth).Style("height", scaled(physics.StandingHeight)),
		at("roof", -margin, highest+physics.StandingHeight+v.Headroom, width).Hidden(v.Headroom == 0))...)
	return app.Div().DataSet("width", widget.Decimal(width, 1)).Style("--span", widget.Decimal(cmp.Or(v.Span, width), 1)).
		Style("width", scaled(width)).Style("height", scaled(v.Sky-lowest+under)).Body(append([]app.UI{scenery}, blocks...)...)
}
