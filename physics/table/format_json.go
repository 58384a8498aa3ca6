package table

import (
	"encoding/json"
	"strings"

	"fuser2/physics/words"
)

type tableJSON struct {
	Title   string   `json:"title"`
	Columns []string `json:"columns"`
	Rows    [][]any  `json:"rows"`
}

func (d *Document) json() (string, error) {
	document := struct {
		Link      string      `json:"link"`
		Scenarios []any       `json:"scenarios"`
		Tables    []tableJSON `json:"tables,omitempty"`
		Findings  []string    `json:"findings,omitempty"`
		Warnings  []string    `json:"warnings,omitempty"`
	}{Link: d.Link, Findings: d.Findings, Warnings: d.Warnings}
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
