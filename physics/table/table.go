// Package table lays results out as tables, and writes them as text, Markdown,
// MediaWiki markup, CSV or JSON. The page and the command line share it.
package table

import (
	"math"
	"strconv"
	"strings"
)

// Table is a grid of cells. The first cell of a row names the row.
type Table struct {
	Title   string
	Columns []Column
	Rows    [][]Cell

	inResults bool // the JSON of the results already holds all of it
}

// Column is a heading.
type Column struct {
	Label, Unit string
	Words       bool // its cells are words, not numbers
}

// Heading is the label with its unit.
func (c Column) Heading() string {
	if c.Unit == "" {
		return c.Label
	}
	return c.Label + " (" + c.Unit + ")"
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

// Fixed writes x to some decimals, with no minus before a zero. NaN is empty.
func Fixed(x float64, decimals int) string {
	if math.IsNaN(x) {
		return ""
	}
	// Whole numbers are far quicker to format, and a table has hundreds of cells.
	scaled := math.Round(math.Abs(x) * math.Pow10(decimals))
	text := strconv.FormatUint(uint64(scaled), 10)
	if decimals > 0 {
		text = strings.Repeat("0", max(decimals+1-len(text), 0)) + text
		text = text[:len(text)-decimals] + "." + text[len(text)-decimals:]
	}
	if x < 0 && scaled != 0 {
		return "-" + text
	}
	return text
}

// signed is Fixed with a plus before a positive number.
func signed(x float64, decimals int) string {
	if text := Fixed(x, decimals); x < 0 || strings.Trim(text, "0.") == "" {
		return text
	}
	return "+" + Fixed(x, decimals)
}

func number(x float64, decimals int) Cell {
	return Cell{Text: Fixed(x, decimals)}
}

func yesNo(yes bool) Cell {
	if yes {
		return Cell{Text: "yes"}
	}
	return Cell{Text: "no"}
}
