package table

import (
	"encoding/csv"
	"slices"
	"strings"
)

// csv stacks all tables under one header, with their titles in a first column,
// so that every row is as long as the next. It leaves the differences to the spreadsheet.
func (d *Document) csv() (string, error) {
	if len(d.Tables) == 0 {
		return "", nil
	}
	var header []string
	if len(d.Tables) > 1 {
		header = []string{"Table"}
	}
	places := make([][]int, len(d.Tables))
	for i := range d.Tables {
		header, places[i] = merge(header, d.Tables[i].csvHeadings(), len(d.Tables) > 1)
	}
	records := [][]string{mapped(header, notAFormula)}
	for i, t := range d.Tables {
		for _, row := range t.Rows {
			record := make([]string, len(header))
			if len(d.Tables) > 1 {
				record[0] = t.Title
			}
			for column, cell := range row[:min(len(row), len(t.Columns))] {
				record[places[i][column]] = cell.Text
			}
			records = append(records, mapped(record, notAFormula))
		}
	}
	var out strings.Builder
	err := csv.NewWriter(&out).WriteAll(records)
	return out.String(), err
}

func (t *Table) csvHeadings() []string {
	headings := mapped(t.Columns, Column.Heading)
	for i := 1; t.oneQuantity && i < len(headings); i++ {
		headings[i] = t.Title + ", " + headings[i]
	}
	return headings
}

// merge gives each heading a place of its own in the header, which grows by those that are new.
func merge(header, headings []string, firstIsTaken bool) (merged []string, places []int) {
	for _, heading := range headings {
		at := 0
		for at < len(header) && (header[at] != heading || slices.Contains(places, at) || at == 0 && firstIsTaken) {
			at++
		}
		if at == len(header) {
			header = append(header, heading)
		}
		places = append(places, at)
	}
	return header, places
}

// notAFormula keeps a spreadsheet from running text.
func notAFormula(text string) string {
	if _, isNumber := asNumber(text); !isNumber && strings.IndexAny(text, "=+-@\t\r") == 0 {
		return "'" + text
	}
	return text
}
