// Package table lays results out as tables, and writes them as text, Markdown, MediaWiki markup, CSV or JSON.
package table

import (
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Table is a grid of cells. The first cell of a row names the row.
type Table struct {
	Title   string
	Columns []Column
	Rows    [][]Cell

	// oneQuantity is set if the title says what every cell after a row's first
	// holds. CSV has no line for a title, so its headings then start with it.
	oneQuantity bool
	// inData is set if a Source's Data holds all of the table, so that JSON need not repeat it.
	inData bool
}

func (t *Table) addRow(cells ...Cell) { t.Rows = append(t.Rows, cells) }

// Subject names the run that a table is about, as in "B: standup". It is empty if there is only one.
func Subject(runs []run.Run, index int) string {
	if len(runs) == 1 {
		return ""
	}
	return lettered(index, runs[index].Label)
}

func lettered(index int, label string) string {
	return words.Say("results.name", "letter", run.Letter(index), "label", label)
}

func withSubject(title, subject string) string {
	if subject == "" {
		return title
	}
	return words.Say("table.of-scenario", "title", title, "scenario", subject)
}
