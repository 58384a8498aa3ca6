package panel

import (
	"math"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// cell is the point of a sweep that is read out. A line has only row 0.
type cell struct {
	column, row int
	picked      bool
	byMouse     bool // which hovers, and adopts a point with a click
}

// pointedAt returns the picked cell, if the picture on show has it.
func (p *sweepPanel) pointedAt() (c cell, found bool) {
	c = p.pointed
	return c, c.picked && p.shown != nil && c.column < len(p.shown.X.Values) && (c.row == 0 || p.shown.IsMap() && c.row < p.shown.Rows())
}

// pickable lets a mouse, a finger or the keys pick a cell of the chart.
func (p *sweepPanel) pickable(isMap bool, plot app.UI) app.UI {
	marker := app.Div().Class("marker").Hidden(true)
	if c, found := p.pointedAt(); found {
		across, up := p.shown.Centre(c.column, c.row)
		marker = app.Div().Class("marker").Style("inset", widget.OverPlot(p.shown.Margins())).
			Style("--across", widget.Percent(across)).Style("--up", widget.Percent(up))
	}
	return app.Div().Class("tool-chart pickable", widget.TextIf(isMap, "map")).TabIndex(0).Role("group").
		Aria("label", words.Say("ui.sweep.points")).
		On("pointerdown", p.onMove).On("pointermove", p.onMove).On("pointerleave", p.onLeave).
		OnClick(p.onClick).OnKeyDown(p.onKey).Body(plot, marker)
}

func (p *sweepPanel) readout(s view.Scene) app.UI {
	text := words.Say("ui.sweep.help")
	c, found := p.pointedAt()
	if found {
		var cells []string
		for row := range p.shown.Rows() {
			if row == c.row || !p.shown.IsMap() {
				cells = append(cells, story.SweepCell(&p.shown.Sweep, p.shown.Values, p.shown.Fatal, row*len(p.shown.X.Values)+c.column))
			}
		}
		text = strings.Join(cells, " · ")
	}
	return app.Div().Class("picked").Body(
		app.P().Class("help").Aria("live", widget.TextIf(!c.byMouse, "polite")).Text(text),
		s.Editor.Button("adopt", words.Say("ui.sweep.adopt"), p.adopt).
			Hidden(!found || c.byMouse).Disabled(!p.adoptable(s.Link.Edited())))
}

// adoptable is false of a cell with no result, whose values may not even be allowed together.
func (p *sweepPanel) adoptable(edited int) bool {
	c, found := p.pointedAt()
	if found && !p.shown.IsMap() {
		c.row = min(edited, p.shown.Rows()-1)
	}
	return found && !math.IsNaN(p.shown.Values[c.row*len(p.shown.X.Values)+c.column])
}

func (p *sweepPanel) adopt(s *session.Session) {
	if !p.adoptable(s.Link().Edited()) {
		return
	}
	values := map[string]string{p.shown.X.Param.Key: link.FormatNumber(p.shown.X.Values[p.pointed.column])}
	if p.shown.IsMap() {
		values[p.shown.Y.Param.Key] = link.FormatNumber(p.shown.Y.Values[p.pointed.row])
	}
	s.SetTogether(values)
}

func (p *sweepPanel) cellUnder(e app.Event) cell {
	c := cell{byMouse: widget.IsMouse(e)}
	if p.shown != nil {
		c.column, c.row, c.picked = p.shown.CellAt(e.Get("offsetX").Float(), e.Get("offsetY").Float(), p.canvas.Size)
	}
	return c
}

func (p *sweepPanel) onMove(_ app.Context, e app.Event) { p.pointed = p.cellUnder(e) }

func (p *sweepPanel) onClick(_ app.Context, e app.Event) {
	if p.cellUnder(e).picked && p.pointed.byMouse {
		p.editor.Edit(p.adopt)
	}
}

func (p *sweepPanel) onLeave(app.Context, app.Event) {
	p.pointed.picked = p.pointed.picked && !p.pointed.byMouse
}

var cellKeys = map[string][2]int{
	"ArrowLeft": {-1, 0}, "ArrowRight": {1, 0}, "ArrowDown": {0, -1}, "ArrowUp": {0, 1},
	"PageDown": {-10, 0}, "PageUp": {10, 0}, "Home": {-widget.AllTheWay, 0}, "End": {widget.AllTheWay, 0},
}

func (p *sweepPanel) onKey(_ app.Context, e app.Event) {
	if widget.PlainKey(e) == "Enter" {
		p.editor.Edit(p.adopt)
	}
	move, moves := cellKeys[widget.PlainKey(e)]
	if !moves || p.shown == nil {
		return
	}
	e.PreventDefault()
	c, _ := p.pointedAt()
	p.pointed = cell{column: min(max(c.column+move[0], 0), len(p.shown.X.Values)-1), picked: true}
	if p.shown.IsMap() {
		p.pointed.row = min(max(c.row+move[1], 0), p.shown.Rows()-1)
	}
}
