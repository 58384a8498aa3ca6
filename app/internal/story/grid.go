package story

import (
	"cmp"
	"slices"

	"fuser2/physics/link"
	"fuser2/physics/reach"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// GridAnswer says whether a gap can be made, by whom, and what a plain jump takes.
func GridAnswer(s scenario.Scenario, g *reach.Grid) string {
	easiest, estimate := EasiestCell(g), words.Say("grid.estimate")
	cell, jump, level := cellAt(g, easiest)
	outcome, units := cellOutcome(cell)
	if outcome != cellMade {
		return words.Paragraph(words.Say("grid.no", "sure", outcome != cellUnplaced), words.Say("grid.closest",
			"outcome", outcome, "level", level, "jump", jump, "units", units, "ceiling", s.Headroom > 0), estimate)
	}
	yes, plain := words.Say("grid.yes", "level", level, "jump", jump, "units", units), ""
	if easiest >= len(g.Levels) {
		plainLevel := "none"
		if column := slices.IndexFunc(g.Cells[:len(g.Levels)], cellCounts); column >= 0 {
			plainLevel = g.Levels[column]
		}
		plain = words.Say("grid.plain", "level", plainLevel, "jump", g.Kinds[0].Name())
	}
	return words.Paragraph(yes, plain, estimate)
}

// EasiestCell is the index of the plainest technique at the lowest level that makes the gap, or else of the closest miss.
func EasiestCell(g *reach.Grid) int {
	closest := 0
	for column := range g.Levels {
		for i := column; i < len(g.Cells); i += len(g.Levels) {
			if cellCounts(g.Cells[i]) {
				return i
			}
			if compareMisses(&g.Cells[i], &g.Cells[closest]) < 0 {
				closest = i
			}
		}
	}
	return closest
}

// CellText is short enough to stand in the grid.
func CellText(g *reach.Grid, index int) string {
	outcome, units := cellOutcome(&g.Cells[index])
	return words.Say("grid.cell", "outcome", outcome, "units", units)
}

// CellSentence tells what comes of one technique at one level.
func CellSentence(g *reach.Grid, index int) string {
	cell, jump, level := cellAt(g, index)
	outcome, units := cellOutcome(cell)
	if outcome == cellBarred {
		return words.Say("grid.barred", "jump", jump, "server", cell.Scenario.Settings.Unduck)
	}
	return words.Say("grid.try", "outcome", outcome, "level", level, "jump", jump, "units", units)
}

// TriedGap tells how a visitor's own try at one gap ends. It names no block, since a bhop's course has one more than the page shows.
func TriedGap(r *run.Run) string {
	f, by := failureOf(r), 0.0
	outcome := "stopped"
	if f.hop != nil {
		outcome, by = f.cause(), run.ShownShortfall(f.hop.ShortBy)
	} else if Finishes(r) {
		outcome = cellMade
	}
	return words.Say("grid.tried", "outcome", outcome, "by", by)
}

// CellName is for a legend.
func CellName(g *reach.Grid, index int) string {
	_, jump, level := cellAt(g, index)
	return words.Say("grid.name", "jump", jump, "level", level)
}

// HighJumpNote explains why a high jump's margins are less than its distances. It is empty for a grid with none.
func HighJumpNote(g *reach.Grid) string {
	if g.Kinds[0] != run.HighJump {
		return ""
	}
	return words.Say("grid.edge")
}

// LevelName is the heading for one of a grid's Levels.
func LevelName(level string) string { return words.Say("grid.level." + level) }

// GridTexts returns a grid as the texts of a table. It makes no table.Table, since the first look has no room for that package.
func GridTexts(s scenario.Scenario, g *reach.Grid) (title string, headings []string, rows [][]string) {
	headings = []string{words.Say("grid.technique")}
	for _, level := range g.Levels {
		headings = append(headings, LevelName(level))
	}
	for i, kind := range g.Kinds {
		row := []string{kind.Name()}
		for column := range g.Levels {
			row = append(row, CellText(g, i*len(g.Levels)+column))
		}
		rows = append(rows, row)
	}
	course, _ := link.ParseCourse(s.Course)
	return words.Say("grid.title", "gap", course[0].Gap, "rise", course[0].Rise), headings, rows
}

// The outcomes of a cell, as the catalogue names them.
const (
	cellMade     = "made"
	cellUnplaced = "unplaced" // it has the reach, but no try stops on the block
	cellFatal    = "fatal"
	cellShort    = "short"
	cellTooHigh  = "high"
	cellBarred   = "barred"
)

// cellOutcome also returns the units to spare or that are lacking. A miss by a hair does not read as 0.0.
func cellOutcome(cell *reach.Cell) (outcome string, units float64) {
	const leastShown = 0.1
	switch {
	case cell.Barred:
		return cellBarred, 0
	case cell.Makes:
		return cellMade, cell.Margin
	case cell.Fatal:
		return cellFatal, 0
	case cell.TooHighBy > 0:
		return cellTooHigh, max(cell.TooHighBy, leastShown)
	case cell.Margin < 0:
		return cellShort, max(-cell.Margin, leastShown)
	default:
		return cellUnplaced, 0
	}
}

// cellCounts reports whether a cell makes the gap with its own technique.
func cellCounts(cell reach.Cell) bool { return cell.Makes && !cell.Barred }

// compareMisses puts the closer miss first.
func compareMisses(a, b *reach.Cell) int {
	order := []string{cellUnplaced, cellFatal, cellShort, cellTooHigh, cellBarred}
	outcomeA, unitsA := cellOutcome(a)
	outcomeB, unitsB := cellOutcome(b)
	return cmp.Or(slices.Index(order, outcomeA)-slices.Index(order, outcomeB), cmp.Compare(unitsA, unitsB))
}

func cellAt(g *reach.Grid, index int) (cell *reach.Cell, jump, level string) {
	return &g.Cells[index], g.Kinds[index/len(g.Levels)].Name(), g.Levels[index%len(g.Levels)]
}
