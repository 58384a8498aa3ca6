// Package table lays results out as tables, and writes them as text, Markdown,
// MediaWiki markup, CSV or JSON. It is the public front of the packages report,
// sheet and words under internal/.
package table

import (
	"fuser2/internal/bridge"
	"fuser2/internal/report"
	"fuser2/internal/sheet"
	"fuser2/physics/scenario"
)

// Table is a grid of cells. The first cell of a row names the row.
type Table struct {
	Title   string
	Columns []Column
	Rows    [][]Cell

	oneQuantity, inData bool
}

// Column is a heading.
type Column struct {
	Label, Unit string
	Words       bool // its cells are words, not numbers
}

// Heading is the label with its unit.
func (c Column) Heading() string { return sheet.Column(c).Heading() }

// Cell is a value, as it is shown.
type Cell struct {
	Text       string
	Difference string // signed, from the first scenario's; empty where there is none
}

// String is the text with its difference in brackets.
func (c Cell) String() string { return sheet.Cell(c).String() }

// Document is tables, with the runs and the link that they come from.
type Document struct {
	Tables  []Table
	Results []scenario.Result
	Link    string // a whole address, or only "#" and the fragment
}

// Format writes the document as "text", "markdown", "mediawiki", "csv" or "json".
// All but CSV include the settings and the link.
func (d *Document) Format(format string) (string, error) {
	return (&sheet.Document{Tables: mapped(d.Tables, toSheet), Sources: report.Sources(bridge.Runs(d.Results)), Link: d.Link}).Format(format)
}

// Settings returns a line that describes each scenario.
func (d *Document) Settings() []string {
	return mapped(report.Sources(bridge.Runs(d.Results)), func(s sheet.Source) string { return s.Settings })
}

func toSheet(t Table) sheet.Table {
	return sheet.Table{
		Title: t.Title, OneQuantity: t.oneQuantity, InData: t.inData,
		Columns: mapped(t.Columns, func(c Column) sheet.Column { return sheet.Column(c) }),
		Rows:    mapped(t.Rows, func(row []Cell) []sheet.Cell { return mapped(row, func(c Cell) sheet.Cell { return sheet.Cell(c) }) }),
	}
}

func fromSheet(t sheet.Table) Table {
	return Table{
		Title: t.Title, oneQuantity: t.OneQuantity, inData: t.InData,
		Columns: mapped(t.Columns, func(c sheet.Column) Column { return Column(c) }),
		Rows:    mapped(t.Rows, func(row []sheet.Cell) []Cell { return mapped(row, func(c sheet.Cell) Cell { return Cell(c) }) }),
	}
}

func mapped[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
