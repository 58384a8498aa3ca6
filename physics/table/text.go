package table

import (
	"strings"
	"unicode/utf8"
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
	for i, settings := range d.Settings() {
		s := d.Results[i].Summary
		out.WriteString(settings + "\n  " + Fixed(s.Distance, 2) + " units in " + Fixed(float64(s.GameMs), 0) + " ms (" +
			Count(s.Frames, "frame") + "); speed: average " + Fixed(s.AverageSpeed, 2) + ", lowest " + Fixed(s.MinSpeed, 2) +
			", final " + Fixed(s.FinalSpeed, 2) + " u/s\n")
	}
	link, _ := d.safeLink()
	return out.String() + "Link: " + link + "\n"
}

// align pads words to the left and numbers to the right, which text/tabwriter cannot mix.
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
			if line[i] = padding + text; columns[i].Words {
				line[i] = text + padding
			}
		}
		out.WriteString(strings.TrimRight(strings.Join(line, "  "), " ") + "\n")
	}
	return out.String()
}
