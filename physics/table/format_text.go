package table

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fuser2/physics/link"
	"fuser2/physics/words"
)

func (d *Document) text() string {
	var out strings.Builder
	if d.Title != "" {
		out.WriteString(link.Printable(d.Title) + "\n\n")
	}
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
	sources := mapped(d.Sources, func(s Source) string { return strings.TrimSpace(s.Settings + "\n  " + s.Totals) })
	for _, remark := range slices.Concat(d.Findings, sources, d.warnings()) {
		out.WriteString(remark + "\n")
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

func (d *Document) markdown() string {
	var out strings.Builder
	if d.Title != "" {
		out.WriteString("### " + plainLine(d.Title) + "\n\n")
	}
	row := func(cells []string) { out.WriteString("| " + strings.Join(cells, " | ") + " |\n") }
	for _, t := range d.Tables {
		out.WriteString("**" + plain(t.Title) + "**\n\n")
		row(mapped(t.Columns, plainHeading))
		row(mapped(t.Columns, func(c Column) string {
			if c.Words {
				return "---"
			}
			return "---:"
		}))
		for _, cells := range t.Rows {
			row(mapped(cells, plainCell))
		}
		out.WriteString("\n")
	}
	out.WriteString("- " + strings.Join(mapped(d.remarks(), plainLine), "\n- ") + "\n\n")
	if address, isWeb := d.safeLink(); isWeb {
		out.WriteString("[" + plain(words.Say("document.open")) + "](" + address + ")\n")
	} else if address != "" {
		out.WriteString(words.Say("document.fragment", "link", "`"+address+"`") + "\n")
	}
	return out.String()
}

func (d *Document) mediaWiki() string {
	var out strings.Builder
	if d.Title != "" {
		out.WriteString("=== " + plainLine(d.Title) + " ===\n")
	}
	for _, t := range d.Tables {
		out.WriteString("{| class=\"wikitable\" style=\"text-align: right\"\n|+ " + plain(t.Title) + "\n")
		out.WriteString("|-\n! " + strings.Join(mapped(t.Columns, plainHeading), " !! ") + "\n")
		for _, cells := range t.Rows {
			out.WriteString("|-\n| " + strings.Join(mapped(cells, plainCell), " || ") + "\n")
		}
		out.WriteString("|}\n")
	}
	out.WriteString("* " + strings.Join(mapped(d.remarks(), plainLine), "\n* ") + "\n")
	if address, isWeb := d.safeLink(); isWeb {
		out.WriteString("[" + address + " " + plain(words.Say("document.open")) + "]\n")
	} else if address != "" {
		out.WriteString(words.Say("document.fragment", "link", "<code><nowiki>"+address+"</nowiki></code>") + "\n")
	}
	return out.String()
}
