package table

import (
	"encoding/csv"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"fuser2/physics/scenario"
)

// csv stacks tables with the same columns under one header, with their titles
// in a first column, and leaves the differences to the spreadsheet.
func (d *Document) csv() (string, error) {
	var records [][]string
	add := func(title string, cells []string) {
		if len(d.Tables) > 1 {
			cells = slices.Insert(cells, 0, title)
		}
		records = append(records, mapped(cells, notAFormula))
	}
	for i, t := range d.Tables {
		if i == 0 || !slices.Equal(t.Columns, d.Tables[i-1].Columns) {
			add("Table", mapped(t.Columns, Column.Heading))
		}
		for _, row := range t.Rows {
			add(t.Title, mapped(row, func(c Cell) string { return c.Text }))
		}
	}
	var out strings.Builder
	err := csv.NewWriter(&out).WriteAll(records)
	return out.String(), err
}

// notAFormula keeps a spreadsheet from running text.
func notAFormula(text string) string {
	if _, isNumber := asNumber(text); !isNumber && strings.IndexAny(text, "=+-@\t\r") == 0 {
		return "'" + text
	}
	return text
}

type scenarioJSON struct {
	Settings map[string]any `json:"settings"`
	scenario.Result
}

type tableJSON struct {
	Title   string   `json:"title"`
	Columns []string `json:"columns"`
	Rows    [][]any  `json:"rows"`
}

func (d *Document) json() (string, error) {
	document := struct {
		Link      string         `json:"link"`
		Scenarios []scenarioJSON `json:"scenarios"`
		Tables    []tableJSON    `json:"tables,omitempty"`
	}{Link: d.Link}
	for _, result := range d.Results {
		settings := map[string]any{}
		for _, p := range scenario.Params() {
			settings[p.Key] = jsonValue(p.Text(&result.Scenario))
		}
		document.Scenarios = append(document.Scenarios, scenarioJSON{settings, result})
	}
	for _, t := range d.Tables {
		if !t.inResults {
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
			rows[i] = append(rows[i], jsonValue(cell.Text))
		}
	}
	return tableJSON{t.Title, mapped(t.Columns, Column.Heading), rows}
}

// asNumber leaves the words "inf" and "NaN" as text.
func asNumber(text string) (float64, bool) {
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
}

func jsonValue(text string) any {
	if x, isNumber := asNumber(text); isNumber {
		return x
	} else if text == "" {
		return nil
	}
	return text
}
