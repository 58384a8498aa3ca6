package table

import (
	"strconv"
	"strings"
)

// plain turns the characters that mean something in Markdown or in MediaWiki
// into numeric entities, which both show as text.
func plain(text string) string {
	var out strings.Builder
	for _, r := range text {
		if r < ' ' || strings.ContainsRune("!&'*<=>[\\]_`{|}~", r) {
			out.WriteString("&#" + strconv.Itoa(int(r)) + ";")
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func plainHeading(c Column) string { return plain(c.Heading()) }
func plainCell(c Cell) string      { return plain(c.String()) }

func (d *Document) markdown() string {
	var out strings.Builder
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
	out.WriteString("- " + strings.Join(mapped(d.remarks(), plain), "\n- ") + "\n\n")
	link, isWeb := d.safeLink()
	if link == "" {
		return out.String()
	} else if isWeb {
		return out.String() + "[Open in fuser2](" + link + ")\n"
	}
	return out.String() + "fuser2 link: `" + link + "`\n"
}

func (d *Document) mediaWiki() string {
	var out strings.Builder
	for _, t := range d.Tables {
		out.WriteString("{| class=\"wikitable\" style=\"text-align: right\"\n|+ " + plain(t.Title) + "\n")
		out.WriteString("|-\n! " + strings.Join(mapped(t.Columns, plainHeading), " !! ") + "\n")
		for _, cells := range t.Rows {
			out.WriteString("|-\n| " + strings.Join(mapped(cells, plainCell), " || ") + "\n")
		}
		out.WriteString("|}\n")
	}
	out.WriteString("* " + strings.Join(mapped(d.remarks(), plain), "\n* ") + "\n")
	link, isWeb := d.safeLink()
	if link == "" {
		return out.String()
	} else if isWeb {
		return out.String() + "[" + link + " Open in fuser2]\n"
	}
	return out.String() + "fuser2 link: <code><nowiki>" + link + "</nowiki></code>\n"
}
