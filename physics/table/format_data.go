package table

import (
	"encoding/csv"
	"encoding/json"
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
	stacked := len(d.Tables) > 1
	if stacked {
		header = []string{words.Say("column.table")}
	}
	places := make([][]int, len(d.Tables))
	for i := range d.Tables {
		header, places[i] = merge(header, d.Tables[i].csvHeadings(), stacked)
	}
	records := [][]string{mapped(header, csvField)}
	for i, t := range d.Tables {
		for _, row := range t.Rows {
			record := make([]string, len(header))
			if stacked {
				record[0] = t.Title
			}
			for column, cell := range row[:min(len(row), len(t.Columns))] {
				record[places[i][column]] = cell.Text
			}
			records = append(records, mapped(record, csvField))
		}
	}
	var out strings.Builder
	writer := csv.NewWriter(&out)
	if words.Say("language.decimal") == "," { // as that language's spreadsheets expect
		writer.Comma = ';'
	}
	err := writer.WriteAll(records)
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

// csvField keeps a spreadsheet from running text as a formula.
func csvField(text string) string {
	if _, isNumber := words.Number(text); !isNumber && strings.IndexAny(text, "=+-@\t\r") == 0 {
		return "'" + text
	}
	return text
}

type tableJSON struct {
	Title   string   `json:"title"`
	Columns []string `json:"columns"`
	Rows    [][]any  `json:"rows"`
}

func (d *Document) json() (string, error) {
	document := struct {
		Title     string      `json:"title,omitempty"`
		Link      string      `json:"link"`
		Scenarios []any       `json:"scenarios"`
		Tables    []tableJSON `json:"tables,omitempty"`
		Findings  []string    `json:"findings,omitempty"`
		Warnings  []string    `json:"warnings,omitempty"`
	}{Title: d.Title, Link: d.Link, Findings: d.Findings, Warnings: d.Warnings}
	for _, s := range d.Sources {
		document.Scenarios = append(document.Scenarios, s.Data)
	}
	for _, t := range d.Tables {
		if !t.inData {
			document.Tables = append(document.Tables, t.asJSON())
		}
	}
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false) // keeps the link's "&" readable
	encoder.SetIndent("", "  ")
	err := encoder.Encode(document)
	return out.String(), err
}

func (t *Table) asJSON() tableJSON {
	rows := make([][]any, len(t.Rows))
	for i, row := range t.Rows {
		for _, cell := range row {
			rows[i] = append(rows[i], typed(cell.Text))
		}
	}
	return tableJSON{t.Title, mapped(t.Columns, Column.Heading), rows}
}

// typed is text as JSON should have it: a number, null or a string.
func typed(text string) any {
	if x, isNumber := words.Number(text); isNumber {
		return x
	}
	if text == "" {
		return nil
	}
	return text
}
