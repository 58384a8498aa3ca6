package table

import "fuser2/physics/words"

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
