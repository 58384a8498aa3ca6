package table

import (
	"strings"
	"unicode/utf8"

	"fuser2/physics/words"
)

func (d *Document) text() string {
	var out strings.Builder
	for _, t := range d.Tables {
		lines := [][]string{
			mapped(t.Columns, func(c Column) string { return c.Label }),
			mapped(t.Columns, func(c Column) string { return c.Unit }),
		}
		for _, row := range t.Rows {
			lines = append(lines, mapped(row, Cell.String))
		}
		out.WriteString(t.Title + "\n" + align(lines, t.Columns) + "\n")
	}
	for _, finding := range d.Findings {
		out.WriteString(finding + "\n")
	}
	for _, s := range d.Sources {
		out.WriteString(s.Settings + "\n  " + s.Totals + "\n")
	}
	for _, warning := range d.warnings() {
		out.WriteString(warning + "\n")
	}
	if address, _ := d.safeLink(); address != "" {
		out.WriteString(words.Say("document.link", "link", address) + "\n")
	}
	return out.String()
}

// align sets words flush left and numbers flush right, which text/tabwriter cannot mix.
func align(lines [][]string, columns []Column) string {
	widths := make([]int, len(columns))
	for _, line := range lines {
		for i, text := range line {
			widths[i] = max(widths[i], utf8.RuneCountInString(text))
		}
	}
	var out strings.Builder
	for _, line := range lines {
		for i, text := range line {
			padding := strings.Repeat(" ", widths[i]-utf8.RuneCountInString(text))
			if columns[i].Words {
				line[i] = text + padding
			} else {
				line[i] = padding + text
			}
		}
		out.WriteString(strings.TrimRight(strings.Join(line, "  "), " ") + "\n")
	}
	return out.String()
}
