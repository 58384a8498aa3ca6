package table

import (
	"encoding/csv"
	"slices"
	"strings"

	"fuser2/physics/words"
)

// csv stacks all tables under one header, with their titles in a first column,
// so that every row is as long as the next. It leaves the differences to the spreadsheet.
func (d *Document) csv() (string, error) {
	if len(d.Tables) == 0 {
		return "", nil
	}
	var header []string
	if len(d.Tables) > 1 {
		header = []string{words.Say("column.table")}
	}
	places := make([][]int, len(d.Tables))
	for i := range d.Tables {
		header, places[i] = merge(header, d.Tables[i].csvHeadings(), len(d.Tables) > 1)
	}
	records := [][]string{mapped(header, csvField)}
	for i, t := range d.Tables {
		for _, row := range t.Rows {
			record := make([]string, len(header))
			if len(d.Tables) > 1 {
				record[0] = t.Title
			}
			for column, cell := range row[:min(len(row), len(t.Columns))] {
				record[places[i][column]] = cell.Text
			}
			records = append(records, mapped(record, csvField))
		}
	}
	var out strings.Builder
	err := csv.NewWriter(&out).WriteAll(records)
	return out.String(), err
}

func (t *Table) csvHeadings() []string {
	headings := mapped(t.Columns, Column.Heading)
	for i := 1; t.oneQuantity && i < len(headings); i++ {
		headings[i] = words.Say("column.titled", "title", t.Title, "heading", headings[i])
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

// csvField gives a number a decimal point in every language, and keeps a spreadsheet from running text as a formula.
func csvField(text string) string {
	if _, isNumber := words.Number(text); isNumber {
		return strings.Replace(text, words.Say("language.decimal"), ".", 1)
	}
	if strings.IndexAny(text, "=+-@\t\r") == 0 {
		return "'" + text
	}
	return text
}
