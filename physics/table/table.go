// Package table lays results out as tables, and writes them as text, Markdown, MediaWiki markup, CSV or JSON.
package table

import "fuser2/physics/words"

// Table is a grid of cells. The first cell of a row names the row.
type Table struct {
	Title   string
	Columns []Column
	Rows    [][]Cell

	// oneQuantity is set if the title says what every cell after a row's first
	// holds. CSV has no line for a title, so its headings then start with it.
	oneQuantity bool
	// inData is set if the document's JSON already holds all of it.
	inData bool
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
	return c.Text + " (" + c.Difference + ")"
}
