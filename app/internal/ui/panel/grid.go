package panel

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/job"
	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/reach"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
	"fuser2/physics/words"
)

// gridPart sets techniques against levels of skill, for one gap.
type gridPart struct {
	inquiry inquiry[scenario.Scenario]
	shown   *reach.Grid // the last stays until the next comes; nil for none
	of      scenario.Scenario
}

// pickedCell is the one that a link names. Until the reader picks one, the easiest is on the stage.
func pickedCell(s view.Scene) (index int, picked bool) {
	kinds, levels := link.Lookup("jump.kind"), link.Lookup("jump.level")
	row, column := kinds.Index(s.Link.Option(kinds.Name)), levels.Index(s.Link.Option(levels.Name))
	return row*len(levels.Choices) + column, row >= 0 && column >= 0 && hasGrid(s)
}

func pickCell(s *session.Session, index int) {
	kinds, levels := link.Lookup("jump.kind"), link.Lookup("jump.level")
	s.Set(kinds.Name, kinds.Choices[index/len(levels.Choices)].Value)
	s.Set(levels.Name, levels.Choices[index%len(levels.Choices)].Value)
}

// cell is the index of the one on the stage, in the grid that is shown.
func (p *gridPart) cell(s view.Scene) int {
	if index, picked := pickedCell(s); picked {
		return index
	}
	return story.EasiestCell(p.shown)
}

func gridQuestion(s view.Scene) scenario.Scenario {
	asked := s.Edited()
	asked.Course = session.Row(s.Link).String()
	return reach.GridQuestion(asked)
}

// isQuick is true of a grid that the page can work out while a block is dragged. Others go to the worker.
func isQuick(question scenario.Scenario) bool {
	const most = 2 // times the frames of a jump at the usual settings
	usual := scenario.Default(question.Settings.Game)
	question.Course, question.Hops, usual.Hops = "", 1, 1
	return question.Cost() <= most*usual.Cost()
}

// current returns the grid for a scene with one gap, or else nil.
func (p *gridPart) current(s view.Scene) *reach.Grid {
	if !hasGrid(s) {
		p.shown = nil
		return nil
	}
	question := gridQuestion(s)
	if news := p.inquiry.answer(question); news != nil {
		p.shown, p.of = &news.Grid, question
	} else if (p.shown == nil || p.of != question) && isQuick(question) {
		if grid, err := reach.GridOf(question, func(float64) bool { return true }); err == nil {
			p.shown, p.of = &grid, question
		}
	}
	if p.shown == nil || p.of != question {
		return nil
	}
	return p.shown
}

func (p *gridPart) rendered(s view.Scene) {
	if p.current(s) != nil {
		p.inquiry.close()
		return
	}
	question := gridQuestion(s)
	p.inquiry.ask(question, job.Grid, scenario.Link{}.WithScenarios(question))
}

func (p *gridPart) closed() { p.inquiry.close() }

// try is the link that plays the cell on the stage, under its name.
func (p *gridPart) try(s view.Scene) (try scenario.Link, found bool) {
	grid := p.current(s)
	if grid == nil {
		return try, false
	}
	try, _ = try.WithScenarios(grid.Cells[p.cell(s)].Scenario).Set("name", story.CellName(grid, p.cell(s)))
	return try, true
}

func (p *gridPart) contents(s view.Scene) (c Contents) {
	if grid := p.current(s); grid != nil {
		c.Tables, c.Findings = []table.Table{gridTable(story.GridTexts(p.of, grid))}, []string{story.GridAnswer(p.of, grid)}
	}
	return c
}

func gridTable(title string, headings []string, rows [][]string) table.Table {
	t := table.Table{Title: title, Rows: make([][]table.Cell, len(rows))}
	for i, heading := range headings {
		t.Columns = append(t.Columns, table.Column{Label: heading, Words: i == 0})
	}
	for i, row := range rows {
		for _, text := range row {
			t.Rows[i] = append(t.Rows[i], table.Cell{Text: text})
		}
	}
	return t
}

func (p *gridPart) answer(s view.Scene) app.UI {
	text := cmp.Or(p.inquiry.Stopped, words.Say("ui.reach.wait"))
	if grid := p.current(s); grid != nil {
		text = story.GridAnswer(p.of, grid)
	}
	return app.P().Class("grid-answer").Role("status").Hidden(!hasGrid(s)).Body(widget.Glossed(text))
}

// render takes what to do when a cell is picked.
func (p *gridPart) render(s view.Scene, picked func()) app.UI {
	stale := p.current(s) == nil
	if p.shown == nil {
		return app.Div().Hidden(true)
	}
	staged, edgeNote := p.cell(s), story.HighJumpNote(p.shown)
	heads, rows := []app.UI{app.Td()}, make([]app.UI, len(p.shown.Kinds))
	for _, level := range p.shown.Levels {
		heads = append(heads, app.Th().Scope("col").Text(story.LevelName(level)))
	}
	for row, kind := range p.shown.Kinds {
		cells := []app.UI{app.Th().Scope("row").Text(kind.Name())}
		for index := row * len(p.shown.Levels); len(cells) <= len(p.shown.Levels); index++ {
			pick := func() {
				s.Editor.Edit(func(s *session.Session) { pickCell(s, index) })
				picked()
			}
			cells = append(cells, app.Td().Body(widget.Button("cell-"+strconv.Itoa(index), story.CellText(p.shown, index), pick).
				Class(widget.TextIf(p.shown.Cells[index].Makes, "makes")).Aria("pressed", index == staged).
				Title(story.CellSentence(p.shown, index))))
		}
		rows[row] = app.Tr().Body(cells...)
	}
	own := func(now *session.Session) { now.AskOfOwnHops(p.shown.Cells[p.cell(s.Editor.Now())].Scenario) }
	return app.Div().Class("grid", widget.TextIf(stale, "stale")).Body(
		app.Table().Body(
			app.Caption().Text(words.Say("ui.jump.grid")), app.THead().Body(app.Tr().Body(heads...)), app.TBody().Body(rows...)),
		widget.Help(edgeNote).Hidden(edgeNote == ""),
		s.Editor.Button("own", words.Say("ui.jump.own"), s.Editor.ThenFocus(".verdicts h2", own)).
			Hidden(s.Compact || s.Link.Option("panel") != "jump" || s.Link.Count() > 1))
}
