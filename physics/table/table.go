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

// Column is a heading.
type Column struct {
	Label, Unit string
	Words       bool // its cells are words, not numbers
}

// Heading is the label with its unit.
func (c Column) Heading() string {
	return words.WithUnit(c.Label, c.Unit)
}

// numbersIn takes a unit as the code calls it.
func numbersIn(unit, label string) Column { return Column{Label: label, Unit: words.Unit(unit)} }

// bodyWidths is for lengths that include the width of the player's body.
func bodyWidths(label string) Column {
	return Column{Label: label, Unit: words.Say("column.with-body")}
}

func counts(label string) Column  { return Column{Label: label} }
func phrases(label string) Column { return Column{Label: label, Words: true} }

// A measure is a column with a number that each hop, or each jump, has.
type measure[T any] struct {
	Column
	decimals int
	of       func(*T) float64
}

func appendColumns[T any](columns []Column, measures []measure[T]) []Column {
	for _, m := range measures {
		columns = append(columns, m.Column)
	}
	return columns
}

// appendCells gives the item's differences from its counterpart too, unless that is nil.
func appendCells[T any](cells []Cell, measures []measure[T], item, counterpart *T) []Cell {
	for _, m := range measures {
		if counterpart == nil {
			cells = append(cells, Number(m.of(item), m.decimals))
		} else {
			cells = append(cells, compared(m.of(item), m.of(counterpart), m.decimals))
		}
	}
	return cells
}

// Cell is a value, as it is shown.
type Cell struct {
	Text       string
	Difference string // signed, from the first scenario's; empty where there is none
}

// String is the text with its difference in brackets.
func (c Cell) String() string {
	if c.Difference == "" {
		return c.Text
	}
	return words.Say("cell.compared", "value", c.Text, "difference", c.Difference)
}

// Number is the cell of a number.
func Number(x float64, decimals int) Cell { return Cell{Text: words.Fixed(x, decimals)} }

func whole(n int) Cell { return Number(float64(n), 0) }

func compared(x, from float64, decimals int) Cell {
	return Cell{words.Fixed(x, decimals), words.Difference(x, from, decimals)}
}

// YesNo is the cell of a bool.
func YesNo(yes bool) Cell {
	if yes {
		return Cell{Text: words.Say("cell.yes")}
	}
	return Cell{Text: words.Say("cell.no")}
}
