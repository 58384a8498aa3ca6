package ui

import (
	"fmt"
	"math"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/story"
	"fuser2/physics/table"
)

// summary reads the whole sweep in a sentence. The pointer reads it a cell at a time.
func (p *sweepPanel) summary() string {
	s := &p.shown
	least, greatest := s.Extremes()
	switch {
	case p.failure != "":
		return "No sweep: " + p.failure + "."
	case s.Values == nil:
		return "Sweeping…"
	case least < 0:
		return "No run in this range gives a result: each falls short, is too long, or releases duck before pressing it."
	}
	text := story.Sentence(fmt.Sprintf("%s runs from %s to %s", s.Metric.Label, p.describe(least), p.describe(greatest)))
	if s.IsMap() {
		return p.forScenario(text)
	}
	return text
}

// describe writes a cell as "34.33 units (interval 450)".
func (p *sweepPanel) describe(cell int) string {
	s := &p.shown
	column, row := cell%len(s.X.Values), cell/len(s.X.Values)
	where := s.X.Param.Key + " " + number(s.X.Values[column])
	if s.IsMap() {
		where += ", " + s.Y.Param.Key + " " + number(s.Y.Values[row])
	} else if s.Rows() > 1 {
		where = table.Letter(row) + ", " + where
	}
	if math.IsNaN(s.Values[cell]) {
		return "no result (" + where + ")"
	}
	return table.Fixed(s.Values[cell], 2) + " " + s.Metric.Unit + " (" + where + ")"
}

func (p *sweepPanel) cellAt(e app.Event) (column, row int, found bool) {
	if p.shown.Values == nil {
		return 0, 0, false
	}
	column, row = p.shown.CellAt(e.Get("offsetX").Float(), e.Get("offsetY").Float(), p.canvas.size)
	return column, row, true
}

func (p *sweepPanel) onMove(_ app.Context, e app.Event) {
	column, row, found := p.cellAt(e)
	var cells []string
	for r := 0; found && r < p.shown.Rows(); r++ {
		if r == row || !p.shown.IsMap() {
			cells = append(cells, p.describe(r*len(p.shown.X.Values)+column))
		}
	}
	p.pointedAt = strings.Join(cells, " · ")
}

func (p *sweepPanel) onLeave(app.Context, app.Event) { p.pointedAt = "" }

func (p *sweepPanel) onClick(_ app.Context, e app.Event) {
	if column, row, found := p.cellAt(e); found {
		s := p.shown.Sweep
		p.edit(func() {
			p.Set(s.X.Param.Key, number(s.X.Values[column]))
			if s.IsMap() {
				p.Set(s.Y.Param.Key, number(s.Y.Values[row]))
			}
		})
	}
}
